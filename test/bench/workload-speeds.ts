// Times workloads in each way that users run them, beside BSim. Every run of ours is the first of its process.
import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import type { Page } from 'playwright-core';
import { labPage } from '../ui/lab-page';
import { HOSTS, launchApp } from '../ui/support/app';
import { timeInBsim } from './bsim';
import { latency, STATUS } from './latency';
import { median } from './measure';
import type { BenchContext } from './measure';

export function runCommand({ betalab }: BenchContext, file: string, ...flags: string[]) {
  const command = [betalab, 'run', file, '--seed', '1', '--json', ...flags];
  return JSON.parse(spawnSync(process.execPath, command).stdout.toString());
}

/** From the press of Run until Halted shows, with history and every check on. */
export async function speedInWindow(host, file: string, { scratch }: BenchContext) {
  const folder = join(scratch, `${host}-${basename(file)}`);
  mkdirSync(folder);
  copyFileSync(file, join(folder, `main${extname(file)}`));
  const app = await launchApp({ host, path: folder });
  try {
    return await speedInPage(app.page);
  } finally {
    await app.close();
  }
}

export async function speedInPage(page: Page) {
  const lab = labPage(page);
  await lab.ready();
  await lab.setSeed(1);
  await lab.setSpeed('flat out');
  await page.waitForTimeout(500);
  const milliseconds = await latency(page, 'keydown', STATUS, /Halted/, () => page.keyboard.press('F5'));
  return (1000 * (await lab.step())) / milliseconds;
}

/** Instructions a second, for each way to run a file. */
const WAYS = {
  'betalab run': (file, context) =>
    median([1, 2, 3].map(() => runCommand(context, file)).map((run) => run.instructions / run.seconds)),
  ...Object.fromEntries(
    HOSTS.map((host) => [`${host} window`, (file, context) => speedInWindow(host, file, context)]),
  ),
  'interpreter alone': (file, { root }) =>
    Number(execFileSync(process.execPath, [join(root, 'out/bench/interpret.js'), file])),
};

/** BSim's instructions a second on the better of two runs. Throws if it ends with other registers than ours. */
function speedInBsim(context: BenchContext, file: string): number | undefined {
  const runs = timeInBsim(context, [file], '1,1');
  if (!runs) return undefined;
  const { registers, instructions } = runCommand(context, file);
  if (String(runs[0].registers) !== String(registers)) throw new Error(`BSim ends ${file} in another state.`);
  return instructions / Math.min(...runs.map(({ seconds }) => seconds));
}

export function workloadsIn(context: BenchContext, folder: string) {
  return readdirSync(join(context.root, folder))
    .filter((name) => name.endsWith('.asm'))
    .map((name) => join(context.root, folder, name))
    .map((file) => ({ file, bsimSpeed: speedInBsim(context, file) }));
}

export async function reportSpeeds(
  context: BenchContext,
  set: string,
  workloads: { file: string; bsimSpeed?: number }[],
) {
  const report = (name, speed, note = '') =>
    context.report({ name, value: speed / 1e6, unit: 'M instructions/s', note });
  const ratios = new Map(Object.keys(WAYS).map((way) => [way, []]));
  for (const { file, bsimSpeed } of workloads) {
    const name = basename(file, extname(file));
    if (bsimSpeed) report(`${name}: BSim`, bsimSpeed);
    for (const [way, speedOf] of Object.entries(WAYS)) {
      const speed = await speedOf(file, context);
      if (bsimSpeed) ratios.get(way).push(speed / bsimSpeed);
      report(`${name}: ${way}`, speed, bsimSpeed ? `${(speed / bsimSpeed).toFixed(1)}x BSim` : '');
    }
  }
  for (const [way, values] of ratios) {
    if (values.length === 0) continue;
    const value = Math.exp(values.reduce((sum, ratio) => sum + Math.log(ratio), 0) / values.length);
    const note = `the least is ${Math.min(...values).toFixed(1)}x`;
    context.report({
      name: `Geometric mean of ${values.length}, ${set}: ${way}`,
      value,
      unit: 'x BSim',
      note,
    });
  }
}
