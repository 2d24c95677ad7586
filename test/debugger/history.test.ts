import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Cache } from '../../src-main/beta/timing/cache';
import { Recording } from '../../src-main/debugger/history/recording';
import { programOf, stateOf } from '../support/programs';
import { randomSources } from '../support/random-programs';
import { debug } from './support';

const SNAPSHOT_BYTES = 2 ** 18;
const TIGHT = { stepsPerCheckpoint: 256, checkpointBytes: 6 * SNAPSHOT_BYTES, timeReadings: Infinity };

const input = fc.oneof(
  fc.record({ kind: fc.constant('register'), register: fc.nat(6), value: fc.integer() }),
  fc.record({
    kind: fc.constant('word'),
    byteAddress: fc.nat(500),
    value: fc.constantFrom(0xc0210001, 0x80421000),
  }),
  fc.record({ kind: fc.constant('keys'), text: fc.constantFrom('a', 'xyz') }),
  fc.record({ kind: fc.constant('click'), x: fc.nat(99), y: fc.nat(99) }),
);
const action = fc.oneof(
  fc.record({ advance: fc.nat(3000) }),
  fc.record({ revisit: fc.nat() }),
  fc.record({ input }),
);

function seek(recording, step) {
  recording.approach(step);
  recording.advance(step - recording.step);
}

test('any past state comes back exactly, with RANDOM, TIME, keys, clicks, edits and the cache', () => {
  const settings = { wordsPerLine: 2, lines: 8, ways: 2, replacement: 'random', writeBack: true };
  const devices = ['TIME()', 'TIME()', 'CLICK()', 'WRCHAR()', 'SEED()'];
  let revisits = 0;
  fc.assert(
    fc.property(
      randomSources(devices),
      fc.array(action, { minLength: 20, maxLength: 25 }),
      fc.boolean(),
      (source, actions, cached) => {
        let time = 0;
        const recording = new Recording(programOf(source), {
          seed: 1,
          now: () => (time += 0.4) | 0,
          translation: 'at-once',
          limits: TIGHT,
        });
        const cache = new Cache(settings);
        if (cached) recording.rewindWith([cache]);
        const state = () => ({
          ...stateOf(recording.machine),
          counts: { ...cache.report(recording.machine, false).counts },
        });
        const known = new Map([[0, state()]]);
        for (const action of actions) {
          if ('advance' in action) recording.advance(action.advance);
          else if ('revisit' in action) {
            const step = [...known.keys()][action.revisit % known.size];
            seek(recording, step);
            expect(recording.step).toBe(step);
            if (step > 0) revisits++;
          } else {
            recording.input(action.input);
            for (const step of known.keys()) if (step >= recording.step) known.delete(step);
          }
          if (known.has(recording.step)) expect(state()).toEqual(known.get(recording.step));
          known.set(recording.step, state());
        }
      },
    ),
    { numRuns: 80 },
  );
  expect(revisits).toBeGreaterThan(100);
});

test('checkpoints stay under their cap, and crowd toward the present', () => {
  const limits = { ...TIGHT, checkpointBytes: 60 * SNAPSHOT_BYTES };
  const recording = new Recording(programOf('loop: ADDC(R1, 1, R1) BR(loop)'), {
    seed: 1,
    limits,
    translation: 'never',
  });
  recording.advance(1_000_000);
  const gapBefore = (step) => step - recording.checkpoints.latestAt(step).snapshot.steps;
  expect(recording.checkpoints.bytes).toBeLessThanOrEqual(limits.checkpointBytes);
  expect(gapBefore(999_000)).toBeLessThan(1000);
  for (let step = 0; step < 1_000_000; step += 9973) expect(gapBefore(step)).toBeLessThan(60_000);
  expect(recording.depths.samples.length).toBeLessThanOrEqual(1024);
});

test('a run that reads ever new times forgets its oldest part, and replays the rest', () => {
  let time = 0;
  const program = programOf('loop: TIME() ADD(R0, R1, R1) BR(loop)');
  const recording = new Recording(program, {
    seed: 1,
    now: () => time++,
    limits: { ...TIGHT, timeReadings: 1000 },
  });
  recording.advance(30_000);
  const end = stateOf(recording.machine);
  expect(recording.firstStep).toBeGreaterThan(20_000);
  seek(recording, recording.firstStep);
  recording.advance(30_000 - recording.step);
  expect(stateOf(recording.machine)).toEqual(end);
});

test('a return that changes a register pauses once, again after going back, and is then left alone', async () => {
  const source =
    'CMOVE(9000, R1)\nagain: CALL(careless) SUBC(R1, 1, R1) BT(R1, again) HALT()\ncareless: ADDC(R2, 1, R2) RTN()';
  const session = debug(source, { translation: 'at-once' });
  for (let round = 0; round < 2; round++) {
    await session.seek(0);
    await session.run({ kind: 'end' });
    expect(session.frame()).toMatchObject({ step: 3, stop: { kind: 'check' } });
    const audit = vi
      .spyOn(
        session.machine.observers.find((each) => each.beforeOddReturn),
        'beforeOddReturn',
      )
      .mockClear();
    await session.run({ kind: 'end' });
    expect(session.frame().status).toBe('halted');
    expect(audit).not.toHaveBeenCalled();
  }
});
