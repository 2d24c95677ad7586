import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Machine } from '../../src-main/beta/machine/machine';
import { Session } from '../../src-main/debugger/session';
import { timeInBsim } from './bsim';
import { median, timings } from './measure';
import type { BenchContext } from './measure';
import { programAt } from './programs';

const SETS = {
  'tuned on': 'test/fixtures/workloads',
  'written after tuning': 'test/bench/workloads/unseen',
  'hard cases': 'test/bench/workloads/hard',
};
const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** Seconds for each way to run a file. */
const WAYS = {
  async 'betalab run'(file, { betalab }) {
    const run = () =>
      JSON.parse(execFileSync(process.execPath, [betalab, 'run', file, '--seed', '1', '--json']).toString());
    return median([run(), run(), run()].map(({ seconds }) => seconds));
  },
  async 'interpreter alone'(file, { root }) {
    const run = () => Number(execFileSync(process.execPath, [join(root, 'out/bench/interpret.js'), file]));
    return median([run(), run(), run()]);
  },
  async 'interpreter alone, among other machines'(file) {
    const program = programAt(file);
    return (
      median(await timings(3, () => new Machine(program, { seed: 1, translation: 'never' }).run(Infinity))) /
      1000
    );
  },
  async 'debugger, with history and all checks'(file) {
    const session = new Session();
    session.setSpeed(null);
    const program = programAt(file);
    const run = async () => {
      session.load(program, { seed: 1 });
      while (session.frame().status !== 'halted') await session.run({ kind: 'end' });
    };
    return median(await timings(3, run)) / 1000;
  },
};

export async function run(context: BenchContext) {
  const { root, report } = context;
  for (const [set, folder] of Object.entries(SETS)) {
    const ratios = new Map(Object.keys(WAYS).map((way) => [way, []]));
    for (const name of readdirSync(join(root, folder)).filter((name) => name.endsWith('.asm'))) {
      const file = join(root, folder, name);
      const machine = new Machine(programAt(file), { seed: 1 });
      machine.run(Infinity);
      const speed = (seconds) => ({ value: machine.steps / seconds / 1e6, unit: 'M instructions/s' });
      const inBsim = timeInBsim(context, [file], '1,1,1');
      if (inBsim && String(inBsim[0].registers) !== String(Uint32Array.from(machine.registers))) {
        throw new Error(`BSim ends ${name} in another state.`);
      }
      const bsimSeconds = inBsim && median(inBsim.map(({ seconds }) => seconds));
      if (bsimSeconds) report({ name: `${basename(name, '.asm')}: BSim`, ...speed(bsimSeconds) });
      for (const [way, time] of Object.entries(WAYS)) {
        const seconds = await time(file, context);
        if (bsimSeconds) ratios.get(way).push(bsimSeconds / seconds);
        const note = bsimSeconds ? `${(bsimSeconds / seconds).toFixed(1)}x BSim` : '';
        report({ name: `${basename(name, '.asm')}: ${way}`, ...speed(seconds), note });
      }
    }
    for (const [way, values] of ratios) {
      if (values.length > 0)
        report({ name: `Mean, ${set}: ${way}`, value: geometricMean(values), unit: 'x BSim' });
    }
  }
}
