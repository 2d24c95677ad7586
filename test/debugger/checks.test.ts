import { describe, expect, test } from 'vitest';
import { CHECK_CODES } from '../../src-main/debugger/checks/catalogue';
import { MODEL_SOLUTION } from '../support/maze';
import { Session } from '../../src-main/debugger/session';
import { lineOf, mazeProgram, programOf } from '../support/programs';
import { debug } from './support';

const calling = (body) => `CMOVE(stack, SP) CMOVE(7, R1) CMOVE(8, R2)
  CALL(f)
  HALT()
  f: ${body}
  stack: STORAGE(8)`;

/** Each mistake is on the line marked HERE. */
const PAUSING = [
  [
    'register-clobbered',
    calling('CMOVE(1, R2)\nRTN() | HERE'),
    /f returns without restoring R2: it held 8 .* holds 1.*PUSH\(R2\)/,
  ],
  [
    'register-clobbered',
    calling('PUSH(R1) PUSH(R2) POP(R1) POP(R2)\nRTN() | HERE'),
    /R1.*Also changed: R2.*reverse order/,
  ],
  ['stack-imbalance', calling('PUSH(R1) PUSH(R2)\nRTN() | HERE'), /SP 2 words higher/],
  ['stack-imbalance', calling('MOVE(SP, BP)\nRTN() | HERE'), /BP at \d+, but it was 0/],
  ['wrong-return', calling('CALL(g)\nRTN() | HERE\ng: RTN() | elsewhere'), /f returns to f \+ 4.*PUSH\(LP\)/],
  [
    'store-into-code',
    calling('CMOVE(f, R0) LD(R0, 0, R0) CMOVE(4, R0)\nST(R1, 0, R0) | HERE\nRTN()'),
    /writes 7 over the instruction.*not a value/,
  ],
  ['store-into-code', 'CMOVE(1, R1)\nPUSH(R1) | HERE\nHALT()', /The stack has reached the code/],
  ['data-executed', calling('CMOVE(1, R0) | HERE\nmask: LONG(0xFFFFFFE1)'), /into data, at mask.*RTN\(\)/],
  ['data-executed', 'CMOVE(1, R1)\nCMOVE(2, R1) | HERE', /past the end.*HALT\(\)/],
  ['illegal-instruction', 'BR(main) HALT()\nmain: WRCHAR() | HERE', /WRCHAR is switched off.*\.options tty/],
  [
    'illegal-instruction',
    'BR(main) HALT()\nmain: CMOVE(user, R1) JMP(R1)\nuser: RANDOM() | HERE',
    /user mode/,
  ],
  ['stack-overflow', calling('PUSH(LP) | HERE\nCALL(f)'), /run off the end of memory.*recursion/],
];

const RANDOM_INDEX = (fix) => `CMOVE(20, R5) CMOVE(4, R1)
  again: RANDOM() ${fix}
  DIV(R0, R1, R2) MUL(R2, R1, R2) SUB(R0, R2, R2) MULC(R2, 4, R2) ADDC(R2, list, R2)
  ST(R5, 0, R2) | HERE
  SUBC(R5, 1, R5) BT(R5, again) HALT()
  STORAGE(16)
  list: STORAGE(4)`;

const NOTES = [
  [
    'unaligned-access',
    'CMOVE(list, R1)\nLD(R1, 1, R2) | HERE\nHALT()\nlist: LONG(1) LONG(2)',
    /Multiply an index of words by 4/,
  ],
  [
    'stack-outgrown',
    calling('ALLOCATE(8)\nPUSH(R1) | HERE\nDEALLOCATE(9) RTN()'),
    /outgrows the 8 words.*no harm/,
  ],
  ['negative-index', RANDOM_INDEX(''), /negative RANDOM, so ST writes outside its array/],
];

describe.each(PAUSING)('%s', (code, text, explanation) => {
  test('pauses on the line, with an explanation', async () => {
    const session = debug(text);
    await session.run({ kind: 'end' });
    const { stop, findings } = session.frame();
    expect(stop).toMatchObject({ kind: 'check', place: { line: lineOf(text, 'HERE') } });
    expect(`${stop.message} ${stop.remedy}`).toMatch(explanation);
    expect(findings.at(-1).code).toBe(code);
  });

  test('can be switched off', async () => {
    const session = debug(text);
    session.setCheck(code, false);
    await session.seek(200_000);
    expect(session.frame().findings.map((finding) => finding.code)).not.toContain(code);
  });
});

test.each(NOTES)('%s leaves a note and never pauses', async (code, text, explanation) => {
  const session = debug(text);
  await session.run({ kind: 'end' });
  const { status, findings } = session.frame();
  expect(status).toBe('halted');
  expect(findings).toMatchObject([{ code, severity: 'warning', line: lineOf(text, 'HERE') }]);
  expect(`${findings[0].message} ${findings[0].remedy}`).toMatch(explanation);
});

test('a RANDOM whose sign is dealt with earns no note', async () => {
  const session = debug(RANDOM_INDEX('SHRC(R0, 1, R0)'));
  await session.run({ kind: 'end' });
  expect(session.frame().findings).toEqual([]);
});

test('arguments in the wrong order are shown at the call', async () => {
  const swapped = MODEL_SOLUTION.replace(
    /(PUSH_ARGUMENT\(NB_COLS_ARG\))(\s+)(PUSH_ARGUMENT\(NB_ROWS_ARG\))/,
    '$3$2$1',
  );
  const session = debug(mazeProgram(swapped));
  await session.run({ kind: 'end' });
  expect(session.frame().stop).toMatchObject({
    message: expect.stringMatching(/wrong order: nb_rows is 32, and should be 8/),
    place: { file: 'perfect_maze.asm', line: lineOf(swapped, 'CALL(perfect_maze') - 1 },
  });
});

test('a mistake pauses once, however often it is repeated, and again when time passes the same step', async () => {
  const session = debug(
    'CMOVE(5, R5)\nloop: CALL(f) SUBC(R5, 1, R5) BT(R5, loop) HALT()\nf: ADDC(R1, 1, R1) RTN()',
  );
  await session.run({ kind: 'end' });
  const { step } = session.frame();
  await session.run({ kind: 'end' });
  expect(session.frame()).toMatchObject({ status: 'halted', findings: [{ step }] });
  await session.seek(0);
  await session.run({ kind: 'end' });
  expect(session.frame()).toMatchObject({ step, stop: { kind: 'check' } });
});

test('the model solution passes every check that pauses', async () => {
  const session = debug(mazeProgram());
  expect(session.enabledChecks).toEqual(CHECK_CODES);
  await session.run({ kind: 'end' });
  expect(session.frame().status).toBe('halted');
});

test.each([
  ['CMOVE(5, R1)\nDIV(R1, R2, R1) | HERE', /Division by zero: R2 holds 0/],
  ['CMOVE(-8, R1)\nLD(R1, 4, R2) | HERE', /LD reads from 0xFFFFFFFC, outside memory.*R1 holds -8/],
  ['ST(R1, locked) | HERE\n.protect\nlocked: LONG(1)', /ST writes to locked, which .protect/],
])('a fault names its line and cause: %s', async (text, message) => {
  const session = debug(text);
  await session.run({ kind: 'end' });
  expect(session.frame()).toMatchObject({
    status: 'faulted',
    stop: { kind: 'fault', message: expect.stringMatching(message), place: { line: lineOf(text, 'HERE') } },
  });
  await session.seek(0);
  expect(session.frame().findings).toMatchObject([{ severity: 'error', step: session.frame().lastStep }]);
});

test("an assignment's globals may change and have names, and its exempt procedures may do anything", async () => {
  const session = new Session(() => ({ globals: [{ register: 25, name: 'FP' }], exempt: ['leap'] }));
  session.setSpeed(null);
  session.load(
    programOf(`FP = R25
      CMOVE(stack, SP) CALL(bump) CALL(leap) CALL(sloppy) HALT()
      bump: ADDC(FP, 8, FP) RTN()
      leap: PUSH(R1) CMOVE(1, R2) RTN()
      sloppy: ADDC(FP, 8, FP) CMOVE(1, R3) RTN()
      stack: STORAGE(8)`),
  );
  await session.run({ kind: 'end' });
  expect(session.frame().findings.map(({ message }) => message)).toEqual([
    'sloppy returns without restoring R3: it held 0 at the call, and holds 1 now.',
  ]);
  expect(session.evaluate('FP + 1')).toBe(17);
});
