import { describe, expect, test } from 'vitest';
import { assemble } from '../../../src-main/beta/assembler/assemble';
import { Refusal } from '../../../src-main/base/refusal';
import { BUNDLED_LIBRARY } from '../../../src-main/beta/assembler/library';
import { applyFix, assembleFiles, assembleText, marked } from './support';

describe('one mistake gets one error, at its own text', () => {
  // What was written, with the faulty text between ⟦ and ⟧; the code; words of the explanation; the text once fixed.
  // prettier-ignore
  test.each([
    ['loop: BR(⟦lopo⟧)', 'undefined-symbol', 'Did you mean loop?', 'loop: BR(loop)'],
    ['Size = 1\nLONG(⟦size⟧)', 'undefined-symbol', 'Did you mean Size?', 'Size = 1\nLONG(Size)'],
    ['CALL(⟦perfect_maze⟧)\nPerfectMaze: RTN()', 'undefined-symbol', 'The label PerfectMaze', 'CALL(perfect_maze)\nperfect_maze: RTN()'],
    ['CALL(⟦perfect_maze⟧)', 'undefined-symbol', 'Start your procedure'],
    ['BR(⟦nowhere⟧)\nBR(nowhere)', 'undefined-symbol', 'also used here'],
    ['PUSH(⟦R32⟧)', 'undefined-symbol', 'R0 to R31'],
    ['LONG(⟦OxFF⟧)', 'undefined-symbol', '0xFF', 'LONG(0xFF)'],
    ['⟦.word⟧ five', 'undefined-symbol', 'LONG'],
    ['⟦.algin⟧ 4', 'undefined-symbol', '.align', '.align 4'],
    ['⟦loop⟧\nBR(loop)', 'missing-colon', 'needs a colon', 'loop:\nBR(loop)'],
    ['BR(done)\n⟦done⟧\nHALT()', 'missing-colon', 'needs a colon', 'BR(done)\ndone:\nHALT()'],
    ['⟦PUHS⟧(R1)', 'unknown-macro', 'Did you mean PUSH?', 'PUSH(R1)'],
    ['⟦RET⟧()', 'unknown-macro', 'RTN', 'RTN()'],
    ['⟦add⟧(R1, R2, R3)', 'unknown-macro', 'capitals', 'ADD(R1, R2, R3)'],
    ['⟦CMPGT⟧(R1, R2, R3)', 'unknown-macro', 'Swap the operands'],
    ['draw: ⟦draw⟧()', 'unknown-macro', 'is a label', 'draw: CALL(draw)'],
    ['⟦LATE⟧()\n.macro LATE() 1', 'unknown-macro', 'before its definition'],
    ['⟦ADD(R1, R2)⟧', 'argument-count', 'ADD(Ra, Rb, Rc)'],
    ['⟦ADDC(R1 -1, R2)⟧', 'argument-count', 'needs a comma'],
    ['⟦HALT⟧', 'missing-parentheses', 'HALT()', 'HALT()'],
    ['⟦add⟧ R1, R2, R3 | sum', 'missing-parentheses', 'ADD(Ra, Rb, Rc)', 'ADD(R1, R2, R3) | sum'],
    ['HALT() ⟦;⟧ stop', 'comment-syntax', 'with |', 'HALT() |; stop'],
    ['HALT()⟦;⟧', 'comment-syntax', 'semicolon', 'HALT()'],
    ['x = 8 ⟦//⟧ rows\nLONG(x)', 'comment-syntax', "MIT's browser BSim", 'x = 8 | rows\nLONG(x)'],
    ['⟦#⟧ a remark', 'comment-syntax', 'with |', '| a remark'],
    ['⟦/*⟧ two\nlines */ HALT()', 'comment-syntax', 'each line'],
    ['⟦int⟧ count = 5;\nLONG(count)', 'c-syntax', 'size = 8'],
    ['⟦if⟧ (R1 == 0) {\nHALT()', 'c-syntax', 'CMPEQ'],
    ['⟦void⟧ draw(int *maze, int n) {', 'c-syntax', 'a label'],
    ['⟦this⟧ remark has no bar', 'undefined-symbol', 'If it is a comment', '|; this remark has no bar'],
    ['.macro SAVE(a) | one\n⟦{⟧\nPUSH(a)\n}\nSAVE(R1)', 'syntax', 'on the .macro line'],
    ['⟦return⟧ R0', 'c-syntax', 'RTN()'],
    ['⟦#define⟧ SIZE 8\nLONG(SIZE)', 'c-syntax', 'name = value', 'SIZE = 8\nLONG(SIZE)'],
    ['R1 +⟦=⟧ 1', 'c-syntax', 'ADDC'],
    ['R1+⟦+⟧', 'c-syntax', 'ADDC'],
    ['a: LD(a⟦[⟧1], R1)', 'c-syntax', 'offsets count bytes'],
    ['LONG(6 ⟦&⟧ 3)', 'c-syntax', 'operator &'],
    ['LONG(1 ⟦<⟧ 2)', 'c-syntax', 'operator <'],
    ['CMOVE(1 ⟦|⟧ 2, R1)', 'open-parenthesis', 'starts a comment'],
    ['ADD(R1, R2, R⟦3⟧ |; sum (all)', 'open-parenthesis', 'missing', 'ADD(R1, R2, R3) |; sum (all)'],
    ['HALT()⟦)⟧', 'syntax', 'closes nothing', 'HALT()'],
    ['CMOVE(⟦#⟧4, R1)', 'syntax', 'no #', 'CMOVE(4, R1)'],
    ['MOVE(R1⟦;⟧ R2)', 'syntax', 'commas', 'MOVE(R1, R2)'],
    ['x = 1 ⟦+⟧\nLONG(x)', 'syntax', 'must follow'],
    ['HALT() next⟦:⟧ HALT()\nBR(next)', 'syntax', 'start of its statement'],
    ['.macro TWO(a, ⟦2⟧) {\nLONG(a)\n}\nTWO(1, 2)', 'bad-directive', 'parameter'],
    ['.options ⟦ttty⟧', 'bad-directive', 'The options are', '.options tty'],
    ['⟦.verify⟧ 0 2 5', 'bad-directive', 'announces 2'],
    ['.align ⟦0⟧', 'bad-directive', 'multiple of 0'],
    ['.text ⟦“⟧hi”', 'bad-character', 'typographic quote', '.text "hi"'],
    ['CMOVE(⟦‘⟧a’, R1) | ’', 'bad-character', 'typographic quote', "CMOVE('a', R1) | ’"],
    ['⟦\u00A0⟧\u00A0go:\u00A0HALT()\nBR(go)', 'bad-character', 'no-break', '  go: HALT()\nBR(go)'],
    ['CMOVE(⟦–⟧4, R1)', 'bad-character', 'dash', 'CMOVE(-4, R1)'],
    ['HA⟦\u200B⟧LT()', 'bad-character', 'invisible', 'HALT()'],
    ['d⟦é⟧but: HALT()', 'bad-character', 'without accents'],
    ["LONG(⟦'⟧ab')", 'bad-character', 'exactly one'],
    [".macro A() 'a'\n⟦A()⟧", 'bad-character', 'very end', ".macro A() ('a')\nA()"],
    ['LONG(⟦09⟧)', 'bad-number', 'octal', 'LONG(9)'],
    ['LONG(⟦0FFh⟧)', 'bad-number', '0x', 'LONG(0x0FF)'],
    ['LONG(⟦0xFFFFFFFFFFFFFFFF⟧)', 'bad-number', 'too many digits'],
    ['.text ⟦"open⟧', 'open-string', 'never closed', '.text "open"'],
    ['LONG(4 / ⟦0⟧)', 'division-by-zero', 'divisor'],
    ['LONG(4 / ⟦later⟧)\nlater = 2', 'division-by-zero', 'Define it above'],
    ['LONG(4 / ⟦never⟧)', 'undefined-symbol', 'not defined'],
    ['⟦STORAGE(n)⟧\na: 1\nb: 2\nn = 4', 'phase', 'Define n above'],
    ['STORAGE(⟦never⟧)\na: 1', 'undefined-symbol', 'not defined'],
    ['.macro LOOP() LOOP()\n⟦LOOP()⟧\nLOOP()', 'recursive-macro', 'CALL'],
    ['.macro SPIN() { spin: BR(spin) }\nSPIN()\n⟦SPIN()⟧', 'duplicate-name', 'more than once'],
    ['.include ⟦beta.uasm⟧ | again', 'included-again', 'on line 1 of main.asm', ' | again'],
    ['.include ⟦lost.asm⟧\nCALL(draw)\nPAINT(R1)', 'missing-include', 'no file named lost.asm'],
  ])('%j', (written, code, words, fixed = undefined) => {
    const header = '.include beta.uasm\n';
    const { text, place } = marked(header + written);
    const { program, diagnostics } = assembleFiles({ 'main.asm': text });
    expect(program).toBeUndefined();
    expect(diagnostics).toMatchObject([{ severity: 'error', code, ...place, remedy: expect.any(String) }]);
    const [{ message, remedy, notes = [], fix }] = diagnostics;
    expect([message, remedy, ...notes.map((note) => note.message)].join(' ')).toContain(words);
    expect(fix && applyFix(text, fix)).toBe(fixed && header + fixed);
    if (fixed) expect(assembleText(fixed).diagnostics).toEqual([]);
  });
});

test('independent mistakes are all told at once, in order', () => {
  const { diagnostics } = assembleText(
    'BR(nowhere)\nadd(R1, R2, R3)\nHALT() ; x\na: 1\na: 2\nLONG(09)\nADD(R1, 4, R2)',
  );
  expect(diagnostics.map(({ line, code }) => [line, code])).toEqual([
    [2, 'undefined-symbol'],
    [3, 'unknown-macro'],
    [4, 'comment-syntax'],
    [6, 'duplicate-name'],
    [7, 'bad-number'],
    [8, 'number-as-register'],
  ]);
});

test('a name defined twice leads to both definitions', () => {
  const { diagnostics } = assembleText('done: HALT()\n.macro M() 1\n.include part.asm', {
    'part.asm': '\n done: RTN()\n.macro M() 2\ndone = 3',
  });
  const first = (line) => [{ place: { file: 'main.asm', line } }];
  expect(diagnostics).toMatchObject([
    { code: 'duplicate-name', file: 'part.asm', line: 2, column: 2, notes: first(2) },
    { code: 'duplicate-macro', file: 'part.asm', line: 3, notes: first(3) },
    { code: 'duplicate-name', file: 'part.asm', line: 4, notes: first(2) },
  ]);
});

test("a fault in a macro is told once, at the user's outermost call, with the chain", () => {
  const text = '.macro INNER() BR(lost)\n.macro OUTER() PUSH(R1) INNER()\n  HALT() OUTER()\nOUTER()';
  expect(assembleText(text).diagnostics).toMatchObject([
    {
      line: 4,
      column: 10,
      notes: [{ message: 'In the macro OUTER → INNER.', place: { line: 2, column: 19 } }],
    },
  ]);
});

test('a fault in a macro that is never called is none, as in BSim', () => {
  expect(assembleText('.macro UNUSED() ; nonsense\nHALT()').diagnostics).toEqual([]);
});

describe('includes', () => {
  test('including the main file again says so, and nothing else', () => {
    const files = { 'part.asm': '.include ./main.asm\n.include beta.uasm\ndraw: RTN()' };
    expect(assembleText('CALL(draw)\n.include part.asm', files).diagnostics).toMatchObject([
      { code: 'included-again', file: 'part.asm', line: 1, message: expect.stringContaining('main file') },
      {
        code: 'included-again',
        file: 'part.asm',
        line: 2,
        notes: [{ place: { file: 'main.asm', line: 1 } }],
      },
    ]);
  });

  test('a file of plain data may come twice, and names count from the main file', () => {
    const files = {
      'main.asm': '.include sub\\a.asm\n.include b.asm',
      'sub/a.asm': '.include b.asm',
      'b.asm': '7',
    };
    const { program, files: read } = assembleFiles(files);
    expect([...program!.image]).toEqual([7, 7]);
    expect(read).toEqual(['main.asm', 'sub/a.asm', 'b.asm']);
  });

  test('a forgotten or misspelt beta.uasm is one error', () => {
    const body = 'PUSH(R1)\nADD(R1, R2, R3)\nHALT()';
    for (const [text, code] of [
      [body, 'missing-library'],
      [`.include beta.usam\n${body}`, 'missing-include'],
    ]) {
      const { diagnostics } = assembleFiles({ 'main.asm': text });
      expect(diagnostics).toMatchObject([{ code, line: 1 }]);
      expect(applyFix(text, diagnostics[0].fix)).toBe(`.include beta.uasm\n${body}`);
    }
  });

  test('a file that may not be read is an error on the include', () => {
    const { diagnostics } = assemble('main.asm', (name) => {
      if (name === 'main.asm') return '\n.include ../secret.asm';
      throw new Refusal('It lies outside the folder.');
    });
    expect(diagnostics).toMatchObject([{ line: 2, message: 'It lies outside the folder.' }]);
  });

  test('a damaged beta.uasm is told on the line that includes it', () => {
    const { diagnostics } = assembleText('HALT()', { 'beta.uasm': `oops(1)\n${BUNDLED_LIBRARY}` });
    expect(diagnostics).toMatchObject([
      { file: 'main.asm', line: 1, notes: [{ place: { file: 'beta.uasm' } }] },
    ]);
  });
});
