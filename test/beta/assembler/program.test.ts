import { expect, test } from 'vitest';
import { BUNDLED_LIBRARY } from '../../../src-main/beta/assembler/library';
import { placeOfWord, WordKind } from '../../../src-main/beta/program';
import { assembleFiles, assembleText } from './support';

// Each result is BSim's own: the image in hex, or null where it refuses the text.
// prettier-ignore
test.each([
  ['a=1 b: 3', '03'], ['1 a: 2', null], ['a=1, 2', null], ['1,', '01'], ['1,,2', null], ['1 +\n2', null],
  ['1 < < 2', '04'], ['1>>>2', null], ['1--1', '02'], ['a=1\n-a(2)', 'ff02'], ['a=1\na (2)', null],
  ['a=a+1\na', '02'], ['a=b\nb=c\nc=1\na', '00'], ['a=0\na: 1', null], ['a::\n1', '01'], ['a::\nb::\n1', null],
  ['0x7FFFFFFFFFFFFFFF', 'ff'], ['0x8000000000000000', null], ['0b12', null], ['00', '00'],
  ["'\\0' 1", '3001'], ["''' 1", '2701'], ["'\\101' 1", null],
  ['.ascii "\\1234\\18\\8"', '5334013838'], ['.ascii "é€"', 'c3a9e282ac'], ['.ascii "a\nb"', '610a62'],
  ['1\n.text "a" 2', '0161000002'], ['1 2 3 4 5\n.=1\n.align', '0100000005'], ['1\n.align 3\n1', '01000001'],
  ['1\n.align x\nx=8', null], ['.=100-x\nx=98', '0000'], ['.=4\n.=0', '00000000'], ['1 .align', null],
  ['.macro A(x,y) x y\nA(,1,2)', '0102'], ['.macro A(x,y) x y\nA(1,2,)', null], ['.macro A(x,) x\nA(1)', '01'],
  ['.macro A(x,x) x\nx=7\nA(1,2) x', '0201'], ['.macro A() {1} 2\nA()', '0201'], ['.macro A() {1 | }\n2 }', null],
  ['.macro A() .macro B() 1\nA()\nB()', '01'], ['.macro A(x) x=2 x\nx: A(5) x', '0200'],
  ['.macro A(x) x\nA(5) x', null], ['.macro A(x) x: 1\nA(1)', null], ['.macro A() A(1)\n.macro A(x) x\nA()', '01'],
  ['.verify 0 1 5 6', '06'], ['.verify 0 1 1+1', null], ['.pcheckoff "a" "b" 1 2', '02'],
])('%j gives %s', (text, image) => {
  const { program } = assembleFiles({ 'main.asm': text });
  expect(program ? Buffer.from(program.image).toString('hex') : null).toBe(image);
});

test("each word knows its kind and the user's outermost statement", () => {
  const text = '.macro TWO() PUSH(R1)\ngo:\tHALT() TWO()\n.include part.asm';
  const program = assembleText(text, { 'part.asm': 'STORAGE(1)\n  LONG(0)' }).program!;
  const { Instruction, Reserved, Data } = WordKind;
  expect([...program.wordKinds]).toEqual([Instruction, Instruction, Instruction, Reserved, Data]);
  expect([0, 1, 2, 3, 4].map((word) => placeOfWord(program, word))).toEqual([
    { file: 'main.asm', line: 3, column: 5 },
    { file: 'main.asm', line: 3, column: 12 },
    { file: 'main.asm', line: 3, column: 12 },
    undefined,
    { file: 'part.asm', line: 2, column: 3 },
  ]);
});

test('directives reach the program', () => {
  const { program } = assembleText(
    '.options tty nomul trace\n1\n.breakpoint\nHALT()\n.protect\nx: LONG(1)\n.unprotect\nLONG(2)\n.verify x 2 7 -1',
  );
  expect(program).toMatchObject({
    options: { tty: true, mul: false, div: true },
    breakpointWords: [1],
    protectedWords: [2],
    expectations: [
      { byteAddress: 8, value: 7, place: { line: 10 } },
      { byteAddress: 12, value: -1 },
    ],
  });
  expect([...program!.labels]).toEqual([['x', 8]]);
});

test('a beta.uasm beside the main file wins, and an edit of it counts at once', () => {
  const withHalt = (code) => ({ 'beta.uasm': BUNDLED_LIBRARY.replace('PRIV_OP(0)', `PRIV_OP(${code})`) });
  expect([7, 9, 0].map((code) => assembleText('HALT()', withHalt(code)).program!.image[0])).toEqual([
    7, 9, 0,
  ]);
  expect(assembleText('HALT()', withHalt(7)).bundledLibrary).toBeUndefined();
  expect(assembleText('HALT()').bundledLibrary).toBe(BUNDLED_LIBRARY);
});

test('line ends and a byte order mark change nothing', () => {
  const text = '.include beta.uasm\n.macro A() LONG(1) | one\nA()\nADD(R1, 4, R2)';
  const { program, diagnostics } = assembleFiles({ 'main.asm': text });
  for (const saved of [text.replaceAll('\n', '\r\n'), text.replaceAll('\n', '\r'), `\uFEFF${text}`]) {
    expect(assembleFiles({ 'main.asm': saved })).toMatchObject({ program, diagnostics });
  }
});
