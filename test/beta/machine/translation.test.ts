import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Machine } from '../../../src-main/beta/machine/machine';
import { noWatches, Watch } from '../../../src-main/beta/machine/observer';
import { Pipeline } from '../../../src-main/beta/timing/pipeline';
import { Profile } from '../../../src-main/beta/timing/profile';
import { programOf, programOfFile, stateOf } from '../../support/programs';
import { randomPrograms } from '../../support/random-programs';

const action = fc.oneof(
  { weight: 6, arbitrary: fc.record({ run: fc.oneof(fc.nat(300), fc.nat(12_000)) }) },
  fc.record({
    watch: fc.array(fc.tuple(fc.nat(260), fc.constantFrom(1, 2, 4, 4, 7, Watch.StackOnly)), { maxLength: 6 }),
    audit: fc.boolean(),
    traps: fc.boolean(),
  }),
  fc.record({ copyFrom: fc.nat(100), to: fc.nat(100) }),
  fc.record({ register: fc.nat(6), value: fc.integer() }),
  fc.constantFrom({ save: true }, { restore: true }, { keys: 'ab' }, { queued: 'cd' }, { click: true }),
);

/** All that can be seen of a machine while the actions are done to it. */
function play(program, actions, setup) {
  const machine = new Machine(program, { seed: 1, clock: (step) => step, ...setup });
  const seen = [];
  let snapshot = machine.save();
  for (const action of actions) {
    if ('run' in action) seen.push(machine.run(action.run), stateOf(machine), machine.calls?.peakDepth);
    else if (action.watch) {
      const watches = noWatches();
      for (const [wordIndex, bits] of action.watch) watches[wordIndex] = bits;
      const hear = (...details) => seen.push(`${machine.steps} ${details}`) % 50 === 0;
      const hooks = { beforeFetch: hear, beforeStore: hear, beforeUnaligned: hear };
      machine.observe([
        {
          watches,
          ...hooks,
          ...(action.audit && { beforeOddReturn: hear }),
          ...(action.traps && { beforeTrap: hear, beforeSupervisorCall: hear }),
        },
      ]);
    } else if ('to' in action) machine.writeWord(action.to, machine.memory[action.copyFrom]);
    else if ('register' in action) machine.writeRegister(action.register, action.value);
    else if (action.save) snapshot = machine.save();
    else if (action.restore) machine.restore(snapshot);
    else if (action.keys) machine.typeKeys(action.keys);
    else if (action.queued) machine.queueKeys(action.queued);
    else machine.click(3, 4);
  }
  return { seen, translatedSteps: machine.translator.translatedSteps };
}

test('translation is invisible through budgets, faults, watches, interrupts, edits and restored snapshots', () => {
  let translatedSteps = 0;
  const actions = fc.array(action, { minLength: 8, maxLength: 14 });
  fc.assert(
    fc.property(
      randomPrograms(['CLICK()', 'SEED()']),
      actions,
      fc.boolean(),
      fc.constantFrom('at-once', 'in-scraps'),
      fc.constantFrom(false, false, true),
      (program, actions, trackCalls, translation, isTimed) => {
        const setup = () => ({
          trackCalls: trackCalls || isTimed,
          timingModels: isTimed ? [new Pipeline('stall'), new Profile({ cost: 'instructions' })] : [],
        });
        const translated = play(program, actions, { ...setup(), translation });
        translatedSteps += translated.translatedSteps;
        expect(translated.seen).toEqual(play(program, actions, { ...setup(), translation: 'never' }).seen);
      },
    ),
    { numRuns: 150 },
  );
  expect(translatedSteps).toBeGreaterThan(100_000);
});

test('a program too large for one region gives the same results', () => {
  const body = Array.from(
    { length: 500 },
    (_, n) => `ADDC(R1, ${n}, R1) ANDC(R1, 4, R2) BF(R2, . + 8) CALL(mix)`,
  );
  const program = programOf(`again: ${body.join('\n')}\nBR(again)\nmix: XOR(R0, R1, R0) RTN()`);
  const [interpreted, translated] = ['never', 'when-hot'].map((translation) => {
    const machine = new Machine(program, { seed: 1, translation });
    machine.run(6_000_000);
    return machine;
  });
  expect(translated.translator.translatedSteps).toBeGreaterThan(1_000_000);
  expect(stateOf(translated)).toEqual(stateOf(interpreted));
});

test('a short program is not translated', () => {
  const machine = new Machine(programOf('loop: ADDC(R1, 1, R1) BR(loop)'), { seed: 1 });
  machine.run(150_000);
  expect(machine.translator.translatedSteps).toBe(0);
});

test('a reset keeps the translation, and undoes what the program did to its own code', () => {
  const source = `again: ADDC(R1, 1, R1) CMPLTC(R1, 5000, R2) BT(R2, again)
    BT(R3, . + 20) LD(triple, R3) ST(R3, again) CMOVE(0, R1) BR(again) HALT()
    triple: ADDC(R1, 3, R1)`;
  const machine = new Machine(programOf(source), { seed: 1, translation: 'at-once' });
  for (let run = 0; run < 3; run++) {
    const before = machine.translator.translatedSteps;
    machine.reset(1);
    expect([machine.run(Infinity), machine.steps, machine.registers[1]]).toEqual(['halt', 20_007, 5001]);
    expect(machine.translator.translatedSteps - before).toBeGreaterThan(19_000);
  }
});

test('a machine that can get no WebAssembly memory interprets', () => {
  const memory = vi.spyOn(WebAssembly, 'Memory').mockImplementation(function () {
    throw new RangeError('could not allocate memory');
  });
  onTestFinished(() => memory.mockRestore());
  const machine = new Machine(programOf('loop: ADDC(R1, 1, R1) BR(loop)'), {
    seed: 1,
    translation: 'at-once',
  });
  machine.run(10_000);
  expect([machine.registers[1], machine.translator.translatedSteps]).toEqual([5000, 0]);
});

test('a segment that grows is translated again', () => {
  const source = `.include "beta.uasm"
    .options segmentation
    BR(start) BR(grow)
    start: CMOVE(P_base, R1) ST(R1, -4) CMOVE(P_bounds - 8, R1) ST(R1, -8) JMP(XP)
    grow: CMOVE(P_bounds, R1) ST(R1, -8) JMP(XP)
    .segment P
    again: ADDC(R2, 1, R2) CMPEQC(R2, 1000, R3) BF(R3, again) SVC(0) BR(again) STORAGE(2)
    .segment Last
    LONG(0)`;
  const machine = new Machine(programOfFile(source), { seed: 1, translation: 'at-once' });
  machine.run(50_000);
  expect(machine.translator.translatedSteps).toBeGreaterThan(48_000);
});

test('a jump table with many targets, and a procedure with many callers, give the same results', () => {
  const cases = Array.from({ length: 32 }, (_, n) => n);
  const program = programOf(`CMOVE(stack, SP)
    again: RANDOM() ANDC(R0, 124, R0) LD(R0, table, R0) JMP(R0)
    ${cases.map((n) => `case${n}: ADDC(R1, ${n}, R1) CALL(long) BR(again)`).join('\n')}
    long: ${'MULC(R1, 3, R1) '.repeat(70)} RTN()
    table: ${cases.map((n) => `LONG(case${n} + PC_SUPERVISOR)`).join(' ')}
    stack:`);
  const [interpreted, translated] = ['never', 'early'].map((translation) => {
    const machine = new Machine(program, { seed: 1, translation, trackCalls: true });
    machine.run(500_000);
    return machine;
  });
  expect(translated.translator.translatedSteps).toBeGreaterThan(450_000);
  expect(stateOf(translated)).toEqual(stateOf(interpreted));
});
