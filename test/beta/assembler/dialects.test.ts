import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { assemble } from '../../../src-main/beta/assembler/assemble';
import { BUNDLED_LIBRARY, bundledLibrary } from '../../../src-main/beta/assembler/library';
import { Refusal } from '../../../src-main/base/refusal';
import { disassemble } from '../../../src-main/beta/disassembler';
import { imageWords, placeOfWord } from '../../../src-main/beta/program';
import { applyFix, assembleFiles, marked } from './support';

const QUOTED = '.include "beta.uasm"\n';
const PLAIN = '.include beta.uasm\n';
const assembled = (text, others = {}) => assembleFiles({ 'main.asm': text, ...others });

// Each result is that of MIT's browser BSim: the image in hex, or null where it refuses the text.
// prettier-ignore
test.each([
  ["-8>>1>>24", '7f'], ["-8/2>>24", '7f'], ["-7%3", '00'], ["6&3|8", '0a'], ["2+3*4", '14'], ["+5 (2)", '0502'],
  ["a@b=1 a@b", '01'], ["1 a: a b=2 b", '010102'], ["1,2", null], ["256", null], ["-128 (-1)", '80ff'], ["-129", null],
  [".=4\n.=2", null], [".=x\nx=4", null], [".align x\nx=4", null], ["1 .align 2 1", '010001'],
  ["'\\0' '\\101'", '0041'], ["''' 1", null], [".ascii \"é€\\377\"", 'e9acff'], [".ascii \"\\q\"", null],
  [".ascii \"a\nb\"", null], [".text", null], [".text\"a\"1", '6100000001'], ["a=b\na\nb: 1", '0101'],
  ["a\na=b\nb: 1", null], ["a: 1 a a: a", '010002'], ["a a: 1 a: 2", '020102'], ["a: a=7 a", '07'], [".a: 1", null],
  [".macro A(x,y) x y\nA(1 2)", null], [".macro A(x,y) x y\nA(1,2,)", null], [".macro A 1", null],
  [".macro A() {1 // }\n2 } 3\nA()", '030102'], [".macro A() {.ascii \"}\"}\nA()", '7d'], [".macro A() {1", null],
  [".macro A() #", null], ["x=1\n.macro A() x=2 x\nA() x", '0201'], [".macro B() y\n.macro A() y=2 B()\nA()", '02'],
  [".macro A() here: here\nA() A()", '0001'], [".macro A() there there:\nA()", null],
  [".macro A() 1\n.macro A() 2", null], ["1 /* a\n| b */2", '0102'], ["/* a */ 1 /* b */2", '02'],
  [".macro A(x) x\nA(1 +/*\n*/2)", '03'], ["1 /* open", null], ["1\u00A02", '0102'],
  ["x=1 9\n.segment A\nx . y: y\n.segment B\nx=5 x y: y A_base B_base A_bounds B_bounds kernel_bounds", '090000000101020005010408040704'],
  [".segment A\ny: 1\n.segment B\ny", null], ["x=1\n.segment A\nx x=2", '02'], [".segment", null],
  [".options clk noclk segmentation\n1", '01'], [".options trace", null], [".verify 0 1 5", null],
  [".pcheckoff \"a\" \"b\" 1+1\n.verify 0 1 5 6", '06'], [".pcheckoff \"a\" \"b\" 1\nx: .verify x 1 5", null],
  [".tcheckoff \"a\" \"b\" 1\n.tcheckoff \"a\" \"b\" 1", null],
])("in the browser's dialect, %j gives %s", (text, image) => {
  const { program } = assembleFiles({ 'main.asm': text }, { simulator: 'mit-browser' });
  expect(program ? Buffer.from(program.image).toString('hex') : null).toBe(image);
});

test("our library places the bytes that MIT's does, however the file's lines end", () => {
  const text = readFileSync('test/fixtures/browser/library.uasm', 'utf8');
  for (const saved of [text, `\uFEFF${text.replaceAll('\n', ' \r\n')}`])
    expect(hash('sha256', assembled(saved).program!.image)).toBe(
      '9072f5d66c37541d88c47459e04401d18e58109f157b6dbc7374c03427cdf66f',
    );
});

test("the browser's faulty signs and products are not copied", () => {
  const text = 'x = 5\n.macro NEGATED(a) LONG(-(a))\nLONG(-x) NEGATED(1) NEGATED(2) LONG(-1 * -1)';
  const { program, diagnostics } = assembled(QUOTED + text);
  expect([...imageWords(program!)]).toEqual([-5, -1, -2, 1]);
  expect(diagnostics.map(({ code }) => code)).toEqual(['sign-of-name', 'sign-of-name']);
});

describe('the simulator is chosen from the files', () => {
  const library = (id) => ({ 'beta.uasm': bundledLibrary(id) });
  // prettier-ignore
  test.each([
    ['course', 'a plain include', `${PLAIN}HALT() | see http://example.org /*`, {}],
    ['course', 'no sign at all', '1 2 3', {}],
    ['course', "an XNOR for the program's own trap handler", `${PLAIN}.macro XNOR(a, b, c) betaop(0x2B, a, b, c)`, {}],
    ['sutd', 'a library with XNOR', PLAIN, library('sutd')],
    ['mit-java', 'a library with the later branches', PLAIN, library('mit-java')],
    ['mit-java', 'such a library under another name', '.include macros.asm', { 'macros.asm': bundledLibrary('mit-java') }],
    ['mit-browser', 'a quoted include', `/*\n| a |\n| b |\n*/\n${QUOTED}CMOVE(1 | 2, R1)`, {}],
    ['mit-browser', 'comments alone', '1 // one', {}],
    ['mit-java', 'a comment', `| betalab simulator: mit-java\n${PLAIN}`, {}],
  ])('%s, by %s', (id, _, text, others) => {
    expect(assembled(text, others)).toMatchObject({ diagnostics: [], simulator: { id }, program: { profile: { id } } });
  });

  test("an early library of the browser's keeps its vectors", () => {
    const early = bundledLibrary('mit-browser').replace(/VEC_CLK *= 12/, 'VEC_CLK = 8');
    const { profile } = assembled(QUOTED, { 'beta.uasm': early }).program!;
    expect(profile).toMatchObject({ family: 'browser', vectors: { clock: 8, keyboard: 12 } });
  });

  test('an assignment wins over a comment', () => {
    const files = { 'main.asm': `| betalab simulator: sutd\n${PLAIN}XNOR(R1, R2, R3)` };
    expect(assembleFiles(files).diagnostics).toEqual([]);
    expect(assembleFiles(files, { simulator: 'course' }).diagnostics).toMatchObject([
      { code: 'unknown-macro' },
    ]);
  });

  // prettier-ignore
  test.each([
    ['error', `${QUOTED}| the start\nHALT()`, {}, 'because the comments of main.asm start with |'],
    ['error', `${QUOTED}HALT()`, library('course'), 'has | comments'],
    ['error', `${PLAIN}HALT()`, library('mit-browser'), 'because the first include of main.asm has no quotes'],
    ['error', `${QUOTED}.include part.asm`, {}, 'because the first include of main.asm is quoted'],
    ['error', `${QUOTED}// a\nHALT() | stop // b\n// c`, {}, 'because the first include of main.asm is quoted'],
    ['error', `${PLAIN}.segment P0`, {}, '.segment belongs to'],
    ['error', `| betalab simulator: course\n${PLAIN}`, library('mit-java'), 'encodes BEQ as 0x1C, where BSim 1.1 has 0x1D'],
    ['warning', `${PLAIN}XNOR(R1, R2, R3) XNORC(R1, 2, R3)`, {}, 'runs as in BSim 1.2'],
    ['warning', QUOTED, { 'beta.uasm': BUNDLED_LIBRARY.replaceAll('|', '//') }, 'encodes BEQ as 0x1D'],
    ['warning', `| betalab simulator: sud\n${PLAIN}`, {}, 'no simulator named "sud"'],
  ])('an %s says why: %j', (severity, text, others, words) => {
    expect(assembled(text, others).diagnostics).toMatchObject([
      { severity, file: 'main.asm', message: expect.stringContaining(words) },
    ]);
  });
});

// prettier-ignore
test.each([
  ['HALT() ⟦;⟧ stop', 'comment-syntax', 'HALT() // stop'],
  ['// a\n⟦|;⟧ remark', 'comment-syntax', '// a\n// remark'],
  ['// a\nx = 8 | ⟦rows⟧', 'undefined-symbol'],
  ['⟦this⟧ remark has no slashes', 'undefined-symbol', '// this remark has no slashes'],
  ['ADD(R1, R2 ⟦R⟧3)', 'syntax'],
  ['ADD(R1, R2, R⟦3⟧ // sum', 'open-parenthesis', 'ADD(R1, R2, R3) // sum'],
  ['⟦.algin⟧ 4', 'bad-directive', '.align 4'],
  ['⟦...⟧', 'bad-directive'],
  ['/* a\nb */ loop: BR(⟦lop⟧)', 'undefined-symbol', '/* a\nb */ loop: BR(loop)'],
  ['LD(⟦BP -28⟧, R1)', 'register-as-number', 'LD(BP, -28, R1)'],
  ['n = 4\nCMOVE(⟦-n⟧, R1)', 'sign-of-name', 'n = 4\nCMOVE((0 - n), R1)'],
  ['/* a */⟦ HALT() /* b */⟧', 'swallowed-code'],
  ['⟦/*⟧ open\nHALT()', 'comment-syntax'],
  ['⟦300⟧', 'byte-range'],
  ['HALT()\n. = ⟦0⟧', 'dot-moved-back'],
  ['a: HALT()\n⟦a⟧: HALT()', 'duplicate-name'],
  ['LONG(⟦a⟧)\na = b\nb: HALT()', 'undefined-symbol'],
  ['STORAGE(⟦n⟧)\nn = 4', 'phase'],
  ['.segment A\n.segment ⟦A⟧', 'bad-directive'],
  ['.include "⟦beta.uasm⟧" // again', 'included-again', ' // again'],
])("in the browser's dialect, %j gets one %s", (written, code, fixed = undefined) => {
  const { text, place } = marked(QUOTED + written);
  const { diagnostics } = assembled(text);
  expect(diagnostics).toMatchObject([{ code, ...place }]);
  const [{ fix }] = diagnostics;
  expect(fix && applyFix(text, fix)).toBe(fixed && QUOTED + fixed);
  if (fixed) expect(assembled(QUOTED + fixed).diagnostics).toEqual([]);
});

test('each segment has its own symbols, and its words lead back to their lines', () => {
  const process = 'Start: LD(Count, R0)\nBR(Start)\nCount: LONG(0)';
  const text = `${QUOTED}.segment Kernel\nStart: LONG(P1_base) LONG(P1_bounds)\n.segment P0\n.include "p.asm"\n.segment P1\nOnly: HALT()\n.breakpoint\n.include "p.asm"`;
  const { program, diagnostics } = assembled(text, { 'p.asm': process });
  expect(diagnostics).toEqual([]);
  expect(program).toMatchObject({
    segments: [
      { name: 'P0', baseAddress: 8, byteLength: 12 },
      { name: 'P1', baseAddress: 20, byteLength: 16 },
    ],
    breakpointWords: [6],
  });
  expect(Object.fromEntries(program!.labels)).toEqual({
    Start: 0,
    'P0.Start': 8,
    'P0.Count': 16,
    Only: 20,
    'P1.Start': 24,
    'P1.Count': 32,
  });
  const words = imageWords(program!);
  expect([words[0], words[1], words[6] & 0xffff]).toEqual([20, 16, 12]);
  expect([6, 7].map((word) => disassemble(words[word], 4 * word, program!))).toEqual([
    'LD(Count, R0)',
    'BR(Start)',
  ]);
  expect(placeOfWord(program!, 7)).toEqual({ file: 'p.asm', line: 2, column: 1 });
});

test.each([
  '.include /mit/6.004/bsim/beta.uasm\n.include C:\\Users\\me\\part.asm',
  '.include "/shared/bsim/beta.uasm"\n.include "C:\\Users\\me\\part.asm"',
  '.include beta.uasm\n.include \\\\host\\share\\part.asm',
])('an absolute include that may not be read means the file beside the program: %j', (text) => {
  const asked = [];
  const { program, files, missingFiles } = assemble('main.asm', (name) => {
    asked.push(name);
    if (name.includes('/')) throw new Refusal('It lies outside the folder.');
    return { 'main.asm': text, 'part.asm': 'LONG(7)' }[name];
  });
  expect([[...program!.image], files, missingFiles]).toEqual([
    [7, 0, 0, 0],
    ['main.asm', 'beta.uasm', 'part.asm'],
    [],
  ]);
  expect(asked.filter((name) => name.includes('host'))).toEqual([]);
});
