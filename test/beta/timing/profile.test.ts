import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Machine } from '../../../src-main/beta/machine/machine';
import { Cache } from '../../../src-main/beta/timing/cache';
import { Pipeline } from '../../../src-main/beta/timing/pipeline';
import { Profile } from '../../../src-main/beta/timing/profile';
import { flameChartOf } from '../../../src-main/debugger/flame-chart';
import { Recording } from '../../../src-main/debugger/history/recording';
import { profileReport } from '../../../src-main/debugger/profile-report';
import { lineOf, programOf } from '../../support/programs';
import { randomSources } from '../../support/random-programs';

const CACHE = { wordsPerLine: 2, lines: 4, ways: 1, replacement: 'lru', writeBack: true };
const COUNTDOWN = `CMOVE(stack, SP) CMOVE(3, R1) CALL(down) HALT()
  down: BEQ(R1, done)
    PUSH(LP)
    SUBC(R1, 1, R1) CALL(leaf) CALL(down)
    POP(LP)
  done: RTN()
  leaf: CMOVE(1, R0) RTN()
  stack:`;

function run(program, timingModels, setup = {}) {
  const machine = new Machine(program, { seed: 1, trackCalls: true, timingModels, ...setup });
  machine.run(5000);
  return machine;
}

test("a macro counts on the user's line, and a recursion once in its total", () => {
  const [program, profile] = [programOf(COUNTDOWN), new Profile({ cost: 'instructions' })];
  run(program, [profile]);
  const { total, lines, procedures } = profileReport(program, profile);
  expect(total).toBe(38);
  expect(lines.find(({ line }) => line === lineOf(COUNTDOWN, 'PUSH')).cost).toBe(6);
  expect(procedures).toMatchObject([
    { name: 'down', calls: 4, own: 29, total: 35 },
    { name: 'leaf', calls: 3, own: 6, total: 6 },
    { name: '(top level)', own: 3, total: 38 },
  ]);
});

test('the flame chart has a span for each call, with a recursion in one row', () => {
  const recording = new Recording(programOf(COUNTDOWN), { seed: 1 });
  recording.advance(1000);
  expect(flameChartOf(recording)).toEqual([
    { name: 'down', row: 0, from: 3, to: 38 },
    ...[8, 16, 24].map((from) => ({ name: 'leaf', row: 1, from, to: from + 2 })),
  ]);
});

test.each([
  [{ cost: 'instructions' }, () => new Pipeline('stall'), (_, machine) => machine.steps],
  [{ cost: 'stalls', mode: 'stall' }, () => new Pipeline('stall'), (pipeline) => pipeline.stalls],
  [{ cost: 'misses', cache: CACHE }, () => new Cache(CACHE), (cache) => cache.misses],
])('%j adds up, on both tiers and after time travel', (settings, newModel, totalOf) => {
  const property = fc.property(randomSources(), fc.nat(5000), (source, detour) => {
    const program = programOf(source);
    const [profile, translated, travelled] = [0, 1, 2].map(() => new Profile(settings));
    const model = newModel();
    const machine = run(program, [profile, model], { translation: 'never' });
    const counts = profile.report();
    expect(counts.total).toBe(totalOf(model, machine));
    expect(counts.procedures.reduce((sum, { own }) => sum + own, 0)).toBe(counts.total);
    for (const { own, total } of counts.procedures) expect(own <= total && total <= counts.total).toBe(true);

    run(program, [translated], { translation: 'at-once' });
    expect(translated.report()).toEqual(counts);

    const traveller = new Machine(program, { seed: 1, trackCalls: true, timingModels: [travelled] });
    traveller.run(detour);
    const snapshot = traveller.save();
    traveller.run(3000);
    traveller.restore(snapshot);
    traveller.run(5000 - snapshot.steps);
    expect(travelled.report()).toEqual(counts);
  });
  fc.assert(property, { numRuns: 6 });
});
