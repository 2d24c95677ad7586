import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mazeProgramFiles } from '../support/maze';
import { submission, teamName } from '../grading/archives';
import { MISTAKES } from '../maze/judge/mistakes';
import { check, edited, STYLES } from '../grading/solutions';
import { median, percentile, timings } from './measure';
import type { BenchContext } from './measure';
import { verdictDelays } from './typing';

/** Padded to the length of a student's solution. Each `variant` is other code, so that nothing carries over. */
const solution = (variant: number) =>
  edited(STYLES.procedures, ['round:', `${'LD(BP, -12, R0) '.repeat(32)}CMOVE(${variant}, R0)\nround:`]);

export async function run(context: BenchContext) {
  await checking(context);
  await typing(context);
  for (const count of [100, 1000]) grading(context, count);
}

async function checking({ betalab, scratch, report }: BenchContext) {
  const [first, ...later] = await timings(11, (round) => check(solution(round)));
  const note = `${check(solution(0)).metrics!.instructions.toLocaleString('en')} instructions a run`;
  report({ name: 'check, 256 runs', value: median(later), unit: 'ms', note });
  report({ name: 'check, the first in a process', value: first, unit: 'ms' });

  const file = join(scratch, 'perfect_maze.asm');
  writeFileSync(file, solution(0));
  const whole = await timings(7, () => execFileSync(process.execPath, [betalab, 'check', file]));
  report({ name: 'betalab check, the whole command', value: median(whole), unit: 'ms' });

  const broken = await timings(MISTAKES.length, (round) => check(MISTAKES[round][1]));
  const slowest = percentile(broken, 100);
  report({
    name: `check and explain, median of ${MISTAKES.length} broken solutions`,
    value: median(broken),
    unit: 'ms',
  });
  report({
    name: 'check and explain, the slowest',
    value: slowest,
    unit: 'ms',
    note: MISTAKES[broken.indexOf(slowest)][0],
  });
}

/** From an edit's arrival in the main process to the verdict that the window is sent. */
async function typing(context: BenchContext) {
  const project = { title: 'Bench', files: mazeProgramFiles(solution(0)), mainFile: 'main.asm' };
  const waits = await verdictDelays(context, project, 'perfect_maze.asm', (round) => solution(round + 1));
  context.report({
    name: 'from a keystroke to the full verdict',
    value: median(waits),
    unit: 'ms',
    note: `at most ${Math.round(percentile(waits, 100))}`,
  });
}

function grading({ betalab, scratch, report }: BenchContext, count: number) {
  const folder = join(scratch, `class-${count}`);
  mkdirSync(folder);
  for (let index = 0; index < count; index++)
    writeFileSync(join(folder, teamName(index)), submission(solution(index)));
  const reportPeak = join(scratch, 'peak.cjs');
  writeFileSync(
    reportPeak,
    "process.on('exit', () => console.log(`peak ${process.resourceUsage().maxRSS}`));",
  );

  const start = performance.now();
  const args = [
    '--require',
    reportPeak,
    betalab,
    'grade',
    folder,
    '--out',
    join(folder, 'out'),
    '--jobs',
    '2',
  ];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  const seconds = (performance.now() - start) / 1000;
  if (!stdout.includes(` ${count.toString()} passed`)) throw new Error(stdout + stderr);
  const peakKilobytes = Math.max(...[...stdout.matchAll(/peak (\d+)/g)].map(([, figure]) => Number(figure)));
  report({ name: `betalab grade, ${count} submissions on two threads`, value: seconds, unit: 's' });
  report({
    name: `betalab grade, ${count} submissions, peak memory`,
    value: peakKilobytes / 1024,
    unit: 'MB',
  });
}
