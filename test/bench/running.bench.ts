// The first three workloads, whole and cut short, and two of them in the browser's dialect and in segments.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { median } from './measure';
import type { BenchContext } from './measure';
import { reportSpeeds, runCommand, workloadsIn } from './workload-speeds';

const REGISTERS = Array.from({ length: 31 }, (_, register) => register);

/** Runs one process, but does at each tick all that a switch between two would do. */
const KERNEL = `.options clock segmentation
  BR(resume) HALT() HALT() BR(tick)
tick: SUBC(XP, 4, XP) ${REGISTERS.map((register) => `ST(R${register}, saved + ${4 * register})`).join(' ')}
resume: LD(segment, R0) ST(R0, -4) LD(segment + 4, R0) ST(R0, -8)
  ${REGISTERS.map((register) => `LD(saved + ${4 * register}, R${register})`).join(' ')} JMP(XP)
segment: LONG(Process_base) LONG(Process_bounds)
saved: STORAGE(31)
.segment Process`;

function inBrowserDialect({ scratch }: BenchContext, file: string, suffix: string, kernel = '') {
  const code = readFileSync(file, 'utf8').replace(/^\.include.*|\|.*/gm, '');
  // Away from the library that BSim was given, which is in the other dialect.
  mkdirSync(join(scratch, suffix), { recursive: true });
  const copy = join(scratch, suffix, `${basename(file, '.asm')}-${suffix}.uasm`);
  writeFileSync(copy, `.include "beta.uasm"\n${kernel}\n${code}\nSTORAGE(33000)\n.segment End\nLONG(0)\n`);
  return copy;
}

export async function run(context: BenchContext) {
  const workloads = workloadsIn(context, 'test/fixtures/workloads');
  await reportSpeeds(context, 'the first three', workloads);

  // RANDOM is privileged, so the random walk can't be a process.
  const portable = workloads.filter(({ file }) => !file.includes('random-walk'));
  for (const [suffix, kernel] of [
    ['browser', ''],
    ['segmented', KERNEL],
  ]) {
    const copies = portable.map((each) => ({
      ...each,
      file: inBrowserDialect(context, each.file, suffix, kernel),
    }));
    await reportSpeeds(context, suffix, copies);
  }

  for (const steps of [1000, 100_000, 1_000_000, 3_000_000, 25_000_000]) {
    const runs = [1, 2, 3, 4, 5].map(() =>
      runCommand(context, workloads[0].file, '--max-steps', String(steps)),
    );
    const name = `The first ${steps.toLocaleString('en')} instructions of betalab run`;
    context.report({ name, value: 1000 * median(runs.map(({ seconds }) => seconds)), unit: 'ms' });
  }
}
