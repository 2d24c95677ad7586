import { expect, test } from 'vitest';
import { applyFix, assembleFiles } from './support';

const HEADER = '.include beta.uasm\n';
const assembled = (text) => assembleFiles({ 'main.asm': text });
const fixesOf = (text) => assembled(text).diagnostics.flatMap(({ fix }) => fix ?? []);

// What was written, and what it was meant to be.
// prettier-ignore
test.each([
  ['LD(BP -28, R1)', 'LD(BP, -28, R1)'],
  ['LD(BP + 4, R1)', 'LD(BP, 4, R1)'],
  ['LD(BP - 4 * 3, R1)', 'LD(BP, -12, R1)'],
  ['n = 8\nLD(BP - n, R1)', 'LD(BP, -8, R1)'],
  ['ST(R1, BP-12)', 'ST(R1, -12, BP)'],
  ['a: LD(a + R2, R1)', 'a: LD(R2, a, R1)'],
  ['LD(-4, BP, R1)', 'LD(BP, -4, R1)'],
  ['ADDC(4, R1, R2)', 'ADDC(R1, 4, R2)'],
  ['SUBC(R1, R1, 4)', 'SUBC(R1, 4, R1)'],
  ['a: ST(a, R1)', 'a: ST(R1, a)'],
  ['HALT()\nloop: BR(lop)', 'HALT()\nloop: BR(loop)'],
  ['HALT()\nloop: LONG(lop)', 'HALT()\nloop: LONG(loop)'],
  ['cell = R4\ncall = 8\nPUSH(cll)', 'PUSH(R4)'],
  ['PUSH(RO) PUSH(Bp)', 'PUSH(R0) PUSH(BP)'],
  ['ADDD(R1, R2, R3)', 'ADD(R1, R2, R3)'],
  ['ADDI(R1, 4, R3)', 'ADDC(R1, 4, R3)'],
  ['BR(halt)\nHALT()\nhalt\nRTN()', 'BR(x)\nHALT()\nx: RTN()'],
  ['halt\nBR(halt)', 'x: BR(x)'],
  ['lop1: BR(lop)\nlop RTN()', 'BR(x)\nx: RTN()'],
  ['.asciz "hello"', '.text "hello"'],
  ['.text "open  ', '.text "open"'],
  ['.text “l’été – a|b” | ’', '.text "l’été – a|b"'],
  [".macro A(x) x 'a'\nA(1)", "1 97"],
  ['CALL(perfect_maze)\nPerfect_Maze: CALL(Perfect_Maze)', 'CALL(x)\nx: CALL(x)'],
])('%j is mended to mean %j', (written, meant) => {
  const fixes = fixesOf(HEADER + written);
  expect(fixes).not.toEqual([]);
  const { program, diagnostics } = assembled(fixes.reduceRight(applyFix, HEADER + written));
  expect(diagnostics).toEqual([]);
  expect(program!.image).toEqual(assembled(HEADER + meant).program!.image);
});

// prettier-ignore
test.each([
  'LD(R1 * 4, R2)', 'LD(R1 + R2, R3)', 'LD(BP - (R1), R3)', 'slot = BP - 12\nLD(slot, R1)', '.macro GET(a) LD(a, R1)\nGET(R2)',
  'SUBC(4, R1, R2)', 'ADDC(R1, R2, 4)', 'LD(R1, BP, -4)', 'ST(-4, BP, R1)', 'ADDC(R1, -R2, R3)', 'ADDC(R1, R2 + 1, R3)',
  'ADD(R1, 0x10000, R2)', 'cell = 4\nADD(R1, cell, R2)', 'x: MOVE(x, R1)', 'ADD(1, 2, 3)', 'ADD(R1, #4, R2)', 'MOVE(#4, R2)',
  'loop1: BR(loop2)', 'end_x: BR(end_y)', 'rows = 8\nLONG(row)', 'loop: lap: BR(lop)', 'LONG(lop)', 'size = 8\nBR(sise)',
  'NAND(R1, R2, R3)', 'LDB(R1, 0, R2)', 'SRL(R1, R2, R3)', 'CMPLTU(R1, R2, R3)', 'MOV(5, R1)', 'RET(R0)', 'nop', 'ret',
  'or else we stop', 'PUSH R1 PUSH R2', 'ADD R1, R2', 'size equ 8', 'mov R1, R2',
  'PUSH(R1); PUSH(R2)', '/* a */ HALT()', '#ifdef DEBUG', '#define N 2 + 3 * 4', 'LONG(8 // 2)', 'ADD(R1, R2, R3 ; sum (all)',
  'ADD(R1, R2', 'PUSH(R1 PUSH(R2)', 'x = 4 * (1 + 2 * 3', 'CMOVE((1 + 2, R1)', 'LD(BP,, R1)', 'LONG(1 + 2) * 3)',
  '.text "open | remark', '.text "open”', 'LONG(0_10)', 'LONG(09999999999999999999999)',
])('%j is told of, with no fix, as its meaning is in doubt', (written) => {
  expect(assembled(HEADER + written).diagnostics).not.toEqual([]);
  expect(fixesOf(HEADER + written)).toEqual([]);
});

const CORRECT = `${HEADER}count = 40
cursor = R4
        CMOVE(stack, SP)
loop:   LD(BP, -28, R1)
        ST(R1, -12, BP)
        PUSH(cursor)
        ADDC(R1, count, R2)
        CMPLT(R1, R2, R3)
        BT(R3, finish)
        CALL(loop, 2)
        BR(loop)
finish: MOVE(R2, R0)
        RTN()
stack:  STORAGE(count)
`;

test('after one slip of the finger, a fix gives the program that was meant', () => {
  const { image } = assembled(CORRECT).program!;
  const slips = {
    drop: (text, at) => text.slice(0, at) + text.slice(at + 1),
    double: (text, at) => text.slice(0, at + 1) + text.slice(at),
    swap: (text, at) => text.slice(0, at) + text[at + 1] + text[at] + text.slice(at + 2),
  };
  // A slip in a digit or a sign gives another valid operand, and one in a definition only renames it.
  const positions = [...CORRECT.matchAll(/(?<=^.{8,})[A-Za-z,()](?![\d\n-]| -)|:/gm)]
    .map(({ index }) => index)
    .filter((index) => index > CORRECT.indexOf('CMOVE'));
  const mended = positions
    .flatMap((at) => Object.values(slips).map((slip) => slip(CORRECT, at)))
    .map((text) => ({ text, fixes: assembled(text).diagnostics.map(({ fix }) => fix!) }))
    .filter(({ fixes }) => fixes.length > 0 && fixes.every(Boolean));
  const wrong = mended.filter(
    ({ text, fixes }) =>
      String(assembled(fixes.reduceRight(applyFix, text)).program?.image) !== String(image),
  );
  expect(
    wrong.map(({ text, fixes }) => `${text.split('\n')[fixes[0].place.line - 1]}: ${fixes[0].title}`),
  ).toEqual([]);
  expect(mended.length).toBeGreaterThan(150);
});
