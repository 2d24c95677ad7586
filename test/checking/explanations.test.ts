import { describe, expect, it } from 'vitest';
import { placeOfWord } from '../../src-main/beta/program';
import { buildSolution, readerOf } from '../../src-main/checking/build';
import { explainFailure } from '../../src-main/checking/explain/explain-failure';
import { Harness } from '../../src-main/checking/harness';
import { passes } from '../../src-main/checking/scenario';
import { Solution } from '../../src-main/checking/solution';
import { Recording } from '../../src-main/debugger/history/recording';
import { edited } from '../grading/solutions';

const MAIN = `.include beta.uasm
    CMOVE(stack, SP) HALT()
| swap(p, q)
swap: PUSH(LP) PUSH(BP) MOVE(SP, BP) PUSH(R1) PUSH(R2) PUSH(R3)
    LD(BP, -12, R1) LD(BP, -16, R2) LD(R1, 0, R0) LD(R2, 0, R3) ST(R3, 0, R1) ST(R0, 0, R2)
    POP(R3) POP(R2) POP(R1) POP(BP) POP(LP) RTN()
.include work.asm
stack:
`;

const RIGHT = `sort:
    PUSH(LP) PUSH(BP) MOVE(SP, BP)
    PUSH(R1)
    PUSH(R2) PUSH(R3) PUSH(R4)
    LD(BP, -16, R1)
pass:
    SUBC(R1, 1, R1)
    CMPLT(R31, R1, R0)
    BF(R0, sorted)
    CMOVE(0, R2)
pair:
    SHLC(R2, 2, R0)
    LD(BP, -12, R3) ADD(R3, R0, R3)
    LD(R3, 0, R0)
    LD(R3, 4, R4)
    CMPLE(R0, R4, R0)
    BT(R0, next)
    PUSH(R3) ADDC(R3, 4, R3) PUSH(R3)
    CALL(swap, 2)
next:
    ADDC(R2, 1, R2)
    CMPLT(R2, R1, R0)
    BT(R0, pair)
    BR(pass)
sorted:
    POP(R4) POP(R3) POP(R2)
    POP(R1)
    POP(BP) POP(LP)
    RTN() | of sort
sum:
    PUSH(LP) PUSH(BP) MOVE(SP, BP) PUSH(R5) PUSH(R6)
    CMOVE(0, R0)
    LD(BP, -16, R5)
    BEQ(R5, summed)
    SUBC(R5, 1, R5)
    PUSH(R5) LD(BP, -12, R6) ADDC(R6, 4, R6) PUSH(R6)
    CALL(sum, 2)
    LD(R6, -4, R6)
    ADD(R0, R6, R5)
    MOVE(R5, R0)
summed:
    POP(R6) POP(R5) POP(BP) POP(LP) RTN() | of sum
`;

const [ARRAY, STACK, VALUES, BUDGET] = [0x10000, 0x11000, [5, -3, 9, 0, 2], 100_000];

const calling =
  (label, compare, values = VALUES, budget = BUDGET) =>
  (harness) => {
    harness.start(1, STACK);
    harness.placeArray('a', ARRAY, values);
    harness.call(harness.solution.program.symbols.get(label), [ARRAY, values.length], budget);
    return compare(harness.machine, values);
  };

function isSorted({ memory }, values) {
  const wrong = values
    .toSorted((a, b) => a - b)
    .map((expected, index) => ({ kind: 'word', byteAddress: ARRAY + 4 * index, expected }))
    .filter(({ byteAddress, expected }) => memory[byteAddress / 4] !== expected);
  return wrong.length > 0 ? { message: 'a is not sorted.', wrong } : undefined;
}

const SCENARIOS = {
  sort: calling('sort', isSorted),
  sum: calling('sum', ({ registers }) =>
    registers[0] === 13
      ? undefined
      : { message: 'The sum is wrong.', wrong: [{ kind: 'register', register: 0, expected: 13 }] },
  ),
};

function harnessFor(text, options?) {
  const rules = { main: 'main.asm', given: { 'main.asm': MAIN }, handIn: ['work.asm'] };
  return new Harness(
    new Solution(buildSolution(rules, readerOf({ 'work.asm': text })).program!, ['work.asm']),
    options,
  );
}

function explain(text, scenario, options?) {
  const harness = harnessFor(text, options);
  const zeros = [false, true].find((mode) => !passes(harness, scenario, { zeros: mode }));
  const replays = [];
  return {
    findings: zeros === undefined ? [] : explainFailure(harness, scenario, { zeros, replays }),
    replays,
  };
}

// prettier-ignore
const MISTAKES = [
  ['an unsaved register', 'sort', [['    PUSH(R1)\n', ''], ['    POP(R1)\n', '']], 'register-clobbered', 'not-saved', 'LD(BP, -16, R1)', 'sort changes R1'],
  ['pops in the wrong order', 'sort', [['POP(R4) POP(R3)', 'POP(R3) POP(R4)']], 'register-clobbered', 'pop-order', 'POP(R3) POP(R4)', 'R3'],
  ['a missing POP', 'sort', [['    POP(R1)\n', '']], 'stack-imbalance', 'left-on-stack', 'PUSH(R1)', '1 word too many'],
  ['arguments left on the stack', 'sort', [['CALL(swap, 2)', 'CALL(swap)']], 'stack-imbalance', 'left-on-stack', 'CALL(swap)', 'swap takes 2 arguments'],
  ['a register taken for zero', 'sort', [['CMOVE(0, R2)', 'MOVE(R9, R2)']], 'fault', 'unset-register', 'R9', 'R9 is read here before'],
  ['a register taken for large', 'sort', [['BF(R0, sorted)', 'BF(R0, sorted)\nBEQ(R9, sorted)']], 'wrong-result', 'unset-register', 'R9', 'holds 0 in a real run'],
  ['a saved register taken for an argument', 'sort', [['LD(BP, -16, R1)', 'LD(BP, 4, R1)']], '', 'unset-register', 'LD(BP, 4, R1)', 'stored from R2'],
  ['an argument too many', 'sort', [['LD(BP, -16, R1)', 'LD(BP, -20, R1)']], 'wrong-result', 'misplaced-frame', 'LD(BP, -20', 'sort has 2 arguments'],
  ['words for bytes', 'sort', [['SHLC(R2, 2, R0)', 'MOVE(R2, R0)']], 'wrong-result', 'word-offset', 'LD(R3, 0, R0)', 'no multiple of 4'],
  ['one word too far', 'sort', [['CMPLT(R2, R1, R0)', 'CMPLE(R2, R1, R0)']], 'stray-write', 'outside-array', 'CALL(swap', 'a[5], past the end of a'],
  ['a word too many in a sum', 'sum', [['BEQ(R5, summed)', 'CMPLTC(R5, 0, R6) BT(R6, summed)']], 'wrong-result', 'outside-array', 'LD(R6, -4, R6)', 'reads a[5]'],
  ['a value for an address', 'sort', [['LD(R3, 4, R4)', 'LD(R0, 0, R4)']], '', 'value-for-address', 'LD(R0, 0, R4)', 'reads an instruction'],
  ['a division by zero', 'sum', [['ADD(R0, R6, R5)', 'DIV(R6, R0, R5)']], 'fault', undefined, 'DIV', 'R0 holds 0'],
  ['a counter that stays', 'sort', [['ADDC(R2, 1, R2)', '']], 'no-return', 'endless-loop', 'BT(R0, pair)', 'sort has not returned after 100,000'],
  ['a recursion on the same problem', 'sum', [['SUBC(R5, 1, R5)', ''], ['ADDC(R6, 4, R6) ', '']], '', 'endless-recursion', 'CALL(sum', 'with the arguments that it was given'],
  ['no RTN', 'sum', [['RTN() | of sum', '| last']], 'no-return', 'missing-return', 'last', 'runs into data'],
  ['a HALT', 'sort', [['RTN() | of sort', 'HALT()']], 'no-return', undefined, 'HALT()', 'before sort has returned'],
  ['BR for CALL', 'sort', [['CALL(swap, 2)', 'BR(swap) DEALLOCATE(2)']], '', 'branch-for-call', 'BR(swap)', 'without setting LP'],
  ['a return at once', 'sort', [['BF(R0, sorted)', 'BR(sorted)']], 'wrong-result', undefined, 'of sort', 'without having stored the right value in a[0]'],
  ['half a swap', 'sort', [[/PUSH\(R3\) ADDC.*\n.*/, 'ST(R4, 0, R3)']], 'wrong-result', undefined, 'ST(R4, 0, R3)', 'which should end as'],
  ['a store of the word that was there', 'sort', [[/PUSH\(R3\) ADDC.*\n.*/, 'LD(R3, 0, R0) ST(R0, 4, R3)\nST(R0, 0, R3)']], 'wrong-result', undefined, 'ST(R0, 0, R3)', 'writes 5 to a[0]'],
  ['a wrong result beside an idle load below the arguments', 'sum', [['CMOVE(0, R0)', 'LD(BP, -20, R0) CMOVE(0, R0)'], ['ADD(R0, R6, R5)', 'SUB(R0, R6, R5)']], 'wrong-result', undefined, 'SUB(R0, R6, R5)', 'makes the value'],
  ['the wrong order', 'sort', [['CMPLE(R0, R4, R0)', 'CMPLE(R4, R0, R0)']], 'wrong-result', undefined, 'CALL(swap', 'Called from here, swap(0x10004, 0x10000) writes 9 to a[0]'],
  ['the wrong operation', 'sum', [['ADD(R0, R6, R5)', 'SUB(R0, R6, R5)']], 'wrong-result', undefined, 'SUB(R0, R6, R5)', 'makes the value -13, which ends up in R0'],
  ['a result that is not cleared', 'sum', [['CMOVE(0, R0)', '']], 'wrong-result', 'unset-register', 'ADD(R0, R6, R5)', 'R0 is read here before'],
  ['no result', 'sum', [[/sum:\n/, 'sum: RTN() | at once\n']], 'wrong-result', undefined, 'at once', 'without having set R0'],
];

describe('a failed test of any assignment', () => {
  it('is none for a right solution', () => {
    for (const scenario of Object.values(SCENARIOS)) expect(explain(RIGHT, scenario).findings).toEqual([]);
  });

  it.each(MISTAKES)(
    'is explained, and replayed to its line: %s',
    (_, test, edits, code, cause, line, words) => {
      const text = edited(RIGHT, ...edits);
      const { findings, replays } = explain(text, SCENARIOS[test]);
      const [finding] = findings;
      expect(finding).toMatchObject({
        file: 'work.asm',
        message: expect.stringContaining(words),
        ...(code && { code }),
      });
      expect(finding.cause).toBe(cause);
      expect(text.split('\n')[finding.line - 1]).toContain(line);
      expect(findings).toHaveLength(1);

      const { program, seed, inputs } = replays[finding.replay];
      const recording = new Recording(program, { seed, edits: inputs });
      recording.advance(finding.step);
      const place = placeOfWord(program, (recording.machine.pc & 0xffff) >> 2)!;
      expect(place).toMatchObject(
        line === 'CALL(swap' ? { file: 'main.asm' } : { file: 'work.asm', line: finding.line },
      );
    },
  );

  it('is blamed on its store in a run far longer than a trace', () => {
    const values = Array.from({ length: 300 }, (_, index) => 300 - index);
    const text = edited(RIGHT, ['sorted:\n', 'sorted:\nLD(BP, -12, R0) ST(R31, 8, R0) | spoils\n']);
    const [{ line, step, message }] = explain(text, calling('sort', isSorted, values, 1e7)).findings;
    expect(step).toBeGreaterThan(2_000_000);
    expect(text.split('\n')[line - 1]).toContain('spoils');
    expect(message).toContain('writes 0 to a[2], over the 3 that belongs there');
  });

  it('is blamed, in a picture, on the store that set a wrong bit, not on the last to its word', () => {
    const plot = (bit) => `LD(R1, 0, R0) ORC(R0, ${1 << bit}, R0) ST(R0, 0, R1) | bit ${bit}`;
    const text = ['sort: PUSH(R1) LD(SP, -8, R1)', ...[0, 5, 2].map(plot), 'POP(R1) RTN()'].join('\n');
    const wrong = [{ kind: 'word', byteAddress: ARRAY, expected: 0b111 }];
    const [{ line, message }] = explain(
      text,
      calling('sort', () => ({ message: 'Wrong.', wrong }), [0]),
    ).findings;
    expect(text.split('\n')[line - 1]).toContain('bit 5');
    expect(message).toContain('sets bit 5 of a[0]');
  });

  it('lists what the call changed, where no one value is wrong', () => {
    const text = 'sort: PUSH(R1) LD(SP, -8, R1)\nST(R31, 4, R1)\nCMOVE(7, R25)\nPOP(R1) RTN()';
    const [{ line, notes }] = explain(
      text,
      calling('sort', () => ({ message: 'Wrong.' })),
      { globals: [25] },
    ).findings;
    expect([line, ...notes.map(({ message, place }) => `${place.line}: ${message}`)]).toEqual([
      4,
      '2: The call sets a[1] to 0 here',
      '3: The call sets R25 to 7 here',
    ]);
  });

  it('tells of a broken convention besides a wrong result', () => {
    const text = edited(RIGHT, ['ADD(R0, R6, R5)', 'SUB(R0, R6, R5) CMOVE(1, R7)']);
    expect(explain(text, SCENARIOS.sum).findings.map(({ code }) => code)).toEqual([
      'wrong-result',
      'register-clobbered',
    ]);
  });

  it('allows for global registers and exempt procedures, and for those alone', () => {
    const text = edited(RIGHT, ['CMOVE(0, R0)', 'CMOVE(0, R0) ADDC(R25, 1, R25)']);
    const codes = (options) => explain(text, SCENARIOS.sum, options).findings.map(({ code }) => code);
    expect([{ globals: [25] }, { exempt: ['sum'] }].map(codes)).toEqual([[], []]);
    expect([{ globals: [24] }, { exempt: ['sort'] }].map(codes)).toEqual([
      ['register-clobbered'],
      ['register-clobbered'],
    ]);
  });
});
