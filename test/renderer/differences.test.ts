import fc from 'fast-check';
import { expect, test } from 'vitest';
import { differencesOf } from '../../src-renderer/panes/check/differences';

const marked = (pieces) => pieces.map(({ text, differs }) => (differs ? `[${text}]` : text)).join('');

test.each([
  ['1, 2, 13', '2, 1, 13', '[1], [2], 13', '[2], [1], 13'],
  ['120', '121', '[120]', '[121]'],
  ['Hello, world!', 'Hello world!', 'Hello[,] world!', 'Hello world!'],
])('%s against %s', (expected, actual, ...shown) => {
  expect(differencesOf(expected, actual).map(marked)).toEqual(shown);
});

test('the pieces add up to both values, and some are marked just when those differ', () => {
  const value = fc.array(fc.constantFrom('1', '2', ', ', 'a ', '\n')).map((parts) => parts.join(''));
  fc.assert(
    fc.property(value, value, (expected, actual) => {
      const sides = differencesOf(expected, actual);
      expect(sides.map((pieces) => pieces.map(({ text }) => text).join(''))).toEqual([expected, actual]);
      expect(sides.flat().some(({ differs }) => differs)).toBe(expected !== actual);
    }),
  );
});
