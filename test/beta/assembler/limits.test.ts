import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../src-main/beta/assembler/limits';
import { mazeProgramFiles } from '../../support/maze';
import { EXTREME_SOURCES } from './extreme-sources';
import { assembleFiles, assembleText } from './support';

test.each(Object.entries(EXTREME_SOURCES))('%s is refused', (_, [code, files]) => {
  const { program, diagnostics } = assembleFiles(files());
  expect(program).toBeUndefined();
  expect(diagnostics).toContainEqual(expect.objectContaining({ severity: 'error', code }));
  expect(diagnostics.length).toBeLessThanOrEqual(2 * LIMITS.diagnosticsOfOneKind + 1);
});

test('a memory full of instructions is within the limits', () => {
  const { program, diagnostics } = assembleText('PUSH(R1)\n'.repeat(32_768));
  expect(diagnostics).toEqual([]);
  expect(program!.image.length).toBe(262_144);
});

test('many mistakes of one kind are cut short, and hide no other', () => {
  const { diagnostics } = assembleText(`${'HALT() ; stop\n'.repeat(60)}BR(lost)`);
  expect(diagnostics).toHaveLength(LIMITS.diagnosticsOfOneKind + 1);
  expect(diagnostics.at(-2)!.notes).toEqual([{ message: '35 more of this kind are not listed.' }]);
  expect(diagnostics.at(-1)!.code).toBe('undefined-symbol');
});

/** There is an image or an error, never both, and every place lies in the user's text. */
function expectSoundResult(files) {
  const { program, diagnostics } = assembleFiles(files);
  expect(program === undefined).toBe(diagnostics.some(({ severity }) => severity === 'error'));
  for (const diagnostic of diagnostics) {
    expect(diagnostic.message).not.toMatch(/undefined|NaN/);
    for (const { file, line, column, endColumn } of [diagnostic, diagnostic.fix?.place ?? diagnostic]) {
      expect(file).not.toBe('beta.uasm');
      const text = files[file].split(/\r\n?|\n/)[line - 1];
      expect(1 <= column && column <= endColumn && endColumn <= text.length + 2).toBe(true);
    }
  }
}

// prettier-ignore
const token = fc.constantFrom(
  '\n', '\n', '\n', ' ', ' ', '\t', '(', ')', ',', ':', '=', '{', '}', '|', ';', '//', '/*', '*/', '#', '"', "'", '\\',
  '+', '-', '*', '/', '%', '<<', '>', '~', '.', '0', '1', '09', '0x7FFFFFFF', "'a'", 'a', 'b', 'R1', 'M', 'M(', 'M()',
  'ADD(', 'LONG(', 'STORAGE(', 'BR(a)', 'HALT', 'if', 'constructor', '__proto__', '.macro ', '.macro M(a) ',
  '.macro M() {', '.include ', '.include part.asm\n', 'main.asm', '.align ', '.text ', '.verify ', '.options ',
  '.segment ', '.segment S\n', '.include "part.asm"\n', '&', '@', '/*\n*/',
  '.pcheckoff ', '.protect ', '.breakpoint ', '\u00A0', '“', '😀', '\0',
);
const soup = fc.array(token, { maxLength: 30, size: 'max' }).map((tokens) => tokens.join(''));

test.each(['beta.uasm', '"beta.uasm"'])(
  'any run of tokens after %s gives an image or diagnostics',
  (library) => {
    const property = fc.property(soup, soup, (main, part) => {
      expectSoundResult({ 'main.asm': `.include ${library}\n${main}`, 'part.asm': part });
    });
    fc.assert(property, { numRuns: 2000 });
  },
);

test('so does any text', () => {
  fc.assert(fc.property(fc.string({ unit: 'binary' }), (text) => expectSoundResult({ 'main.asm': text })));
});

test('so does any slip in a real program', () => {
  const files = mazeProgramFiles();
  const text = files['perfect_maze.asm'];
  const property = fc.property(fc.nat(text.length), fc.nat(20), token, (at, length, typed) => {
    expectSoundResult({ ...files, 'perfect_maze.asm': text.slice(0, at) + typed + text.slice(at + length) });
  });
  fc.assert(property, { numRuns: 400 });
});
