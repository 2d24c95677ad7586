import { describe, expect, test } from 'vitest';
import { BUNDLED_LIBRARY } from '../../../src-main/beta/assembler/library';
import { mazeProgramFiles, STARTER_FILES } from '../../support/maze';
import { applyFix, assembleFiles, assembleText, marked } from './support';

const MOD = '.macro MOD(Ra, Rb, Rc) DIV(Ra, Rb, Rc) MUL(Rc, Rb, Rc) SUB(Ra, Rc, Rc)\n';
const MODC = '.macro REST(a, n, c) DIVC(a, n, c) MULC(c, n, c) SUB(a, c, c)\n';

/** A course's own library has other names inside, and builds its words in other ways. */
const courseLibrary = BUNDLED_LIBRARY.replace(/\b(Ra|Rb|Rc|constant|label)\b/g, '$1_')
  .replace(/^\.macro LONG.*/m, '.macro LONG(w) WORD(w) WORD(w >> 16)')
  .replace(/^R(\d+) = \d+ +(r\d+ = \d+)/gm, '$2 R$1 = r$1');

describe.each([
  ['our beta.uasm', {}],
  ["a course's beta.uasm", { 'beta.uasm': courseLibrary }],
])('with %s', (_, library) => {
  const assembled = (text) => assembleText(text, library);

  // prettier-ignore
  test.each([
    ['ADD(R1, ⟦4⟧, R2)', 'number-as-register', '4 is read as R4 here; did you mean ADDC?', 'ADDC(R1, 4, R2)'],
    ['cols = 32\nMUL(R1, ⟦cols⟧, R2)', 'number-as-register', 'cols (32) is read as R0', 'cols = 32\nMULC(R1, cols, R2)'],
    ['MOVE(⟦7⟧, R1)', 'number-as-register', 'CMOVE', 'CMOVE(7, R1)'],
    ['go: JMP(⟦go⟧)', 'number-as-register', 'BR', 'go: BR(go)'],
    ['PUSH(⟦5⟧)', 'number-as-register', 'R5'],
    ['ADDC(R1, ⟦R2⟧, R3)', 'register-as-number', 'R2 is read as the number 2 here; did you mean ADD?', 'ADD(R1, R2, R3)'],
    ['cell = R4\nCMOVE(⟦cell⟧, R1)', 'register-as-number', 'MOVE', 'cell = R4\nMOVE(cell, R1)'],
    ['CMOVE(⟦R1⟧, 5)', 'operand-order', 'changed places', 'CMOVE(5, R1)'],
    ['ST(R1, ⟦BP⟧, -4)', 'operand-order', 'changed places', 'ST(R1, -4, BP)'],
    ['go: BEQ(R1, ⟦R2⟧, go)', 'operand-order', 'changed places'],
    ['BR(⟦LP⟧)', 'register-as-number', 'JMP', 'JMP(LP)'],
    ['LD(⟦R1⟧, R2)', 'register-as-number', 'number 1', 'LD(R1, 0, R2)'],
    ['ST(R1, ⟦R2⟧)', 'register-as-number', 'number 2', 'ST(R1, 0, R2)'],
    ['LD(R1, ⟦R2 * 4⟧, R3)', 'register-as-number', 'number 8'],
    ['ANDC(R1, ⟦0xFFE1FFFF⟧, R1)', 'constant-range', '0xFFE1FFFF becomes -1; load it from a LONG.'],
    ['ANDC(R1, ⟦0xFFFF⟧, R1)', 'constant-range', 'becomes -1'],
    ['CMOVE(⟦-32769⟧, R1)', 'constant-range', 'becomes 32767'],
    ['LD(⟦far⟧, R1)\n. = 0x8000\nfar: LONG(1)', 'constant-range', 'becomes -32768'],
    ['ALLOCATE(⟦10000⟧)', 'constant-range', '10000 words'],
    ['BR(⟦far⟧)\n. = 0x20004\nfar: HALT()', 'branch-range', 'too far'],
    ['BR(⟦go⟧)\n.ascii "a"\ngo: HALT()', 'unaligned-label', 'inside a word'],
    [`${MOD}MOD(R1, R2, ⟦R1⟧)`, 'aliased-registers', 'dividend'],
    [`${MOD}MOD(R1, R2, ⟦R2⟧)`, 'aliased-registers', 'divisor'],
    [`${MOD}.macro COLUMN(c, to) MOD(c, R9, to)\nCOLUMN(R1, ⟦R1⟧)`, 'aliased-registers', 'R1'],
    [`${MODC}REST(R1, 4, ⟦R1⟧)`, 'aliased-registers', 'R1'],
    [`${MOD}MOD(R1, ⟦4⟧, R4)`, 'number-as-register', 'R4'],
    ['.macro A(m) ANDC(R1, m, R1)\n.macro B(r, m) PUSH(r) A(m)\nB(R1, ⟦0xFF00FFFF⟧)', 'constant-range', 'becomes -1'],
    ['.macro INC(r) ADD(r, 1, r)\n⟦INC(R1)⟧\nINC(R2)', 'number-as-register', 'ADDC', '.macro INC(r) ADDC(r, 1, r)\nINC(R1)\nINC(R2)'],
    ['.macro REST(a, n, c) DIVC(a, n, c) MUL(c, n, c)\nREST(R1, ⟦4⟧, R2)', 'number-as-register', 'R4'],
    ['.macro SUM(r) PUSH(r) ADDC(R1, r, R1)\nSUM(⟦R2⟧)', 'register-as-number', 'number 2'],
    ['a: LD(⟦a + (4 * R2)⟧, R2)', 'register-as-number', 'number 8'],
    ['⟦R1⟧ = R2 + R3', 'register-assigned', 'puts nothing'],
    ["LONG(⟦'\\0'⟧)", 'character-escape', '48', 'LONG(0)'],
    ['.macro ⟦A⟧() {\nHALT()', 'open-macro', 'never closed'],
    ['go:⟦:⟧ HALT()', 'missing-name', 'colon'],
    ['⟦STORAGE(70000)⟧', 'reserved-past-memory', 'past the end'],
  ])('%j', (written, code, words, fixed = undefined) => {
    const header = '.include beta.uasm\n';
    const { text, place } = marked(header + written);
    const { program, diagnostics } = assembled(text.slice(header.length));
    expect(program).toBeDefined();
    expect(diagnostics).toMatchObject([{ severity: 'warning', code, ...place }]);
    const [{ message, fix }] = diagnostics;
    expect(message).toContain(words);
    expect(fix && applyFix(text, fix)).toBe(fixed && header + fixed);
    if (fixed) expect(assembled(fixed).diagnostics).toEqual([]);
  });

  test.each([
    'ANDC(R1, 0xFFFFFF00, R1) CMOVE(32767, R1) CMOVE(-32768, R1)',
    'cell = R4\nMOVE(cell, r1) PUSH(cell + 1)',
    '.macro SAVE(n) ST(n, state + (4 * n))\nSAVE(0) SAVE(30) SAVE(R5)\nstate: STORAGE(32)',
    '.macro MARK(n) CMOVE(n, n)\nMARK(7)',
    '.macro SAME(n) LD(4 * n + state, R0) CMPEQ(R0, n, R0)\nSAME(7)\nstate: STORAGE(32)',
    'LD(state + (4 * XP), R0)\nstate: STORAGE(32)',
    'PUSH(later)\nlater = R2',
    '.macro LOAD(R1, R2) CMOVE(R1, R2)\nLOAD(5, R3)',
    `${MOD}MOD(R1, R1, R2) MOD(R1, R2, R3)`,
    `${MODC}REST(R1, 4, R4)`,
    '.macro MOD(a, b, c) DIV(a, b, R0) MUL(R0, b, R0) SUB(a, R0, c)\nMOD(R1, R2, R1)',
    'go: BR(go + PC_SUPERVISOR) BR(. + 8) LONG(R1) betaop(0x20, 1, 2, 3)',
  ])('correct code gets none: %j', (text) => {
    expect(assembled(text).diagnostics).toEqual([]);
  });

  test('the model solution and the skeleton get none', () => {
    for (const files of [mazeProgramFiles(), STARTER_FILES]) {
      expect(assembleFiles({ ...files, ...library }).diagnostics).toEqual([]);
    }
  });
});
