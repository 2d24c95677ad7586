import { compileWord } from './expression';
import type { Formula } from './expression';
import { Refusal } from '../base/refusal';
import { splitOutside } from './grammar';
import { readWords } from './functions';
import { registerNamed, wordAddress } from './places';

export type Target = { kind: 'register'; register: number } | { kind: 'word'; byteAddress: number };

/** Words of memory in a row. */
export interface WordRange {
  byteAddress: number;
  words: number[];
}

const MOST_IN_A_RANGE = 1024;

/** `R1` or `[ADDRESS]`. */
export function compileTarget(text: string): Formula<Target> {
  const [, inner] = /^\[(.+)\]$/.exec(text) ?? [];
  if (!inner)
    return ({ declarations }) => ({ kind: 'register', register: registerNamed(text, declarations) });
  const address = compileWord(inner);
  return (scope) => ({ kind: 'word', byteAddress: wordAddress(address(scope)) });
}

/** `words(ADDRESS, COUNT)`. */
export function compileWordRange(text: string): Formula<WordRange> {
  const parts = splitOutside(/^words ?\((.+)\)$/.exec(text)?.[1] ?? '', ',');
  if (parts.length !== 2)
    throw new Refusal(`"${text}" is no stretch of memory. Write words(ADDRESS, COUNT).`);
  const [address, count] = parts.map(compileWord);
  return (scope) => {
    const byteAddress = address(scope);
    const { items } = readWords(scope, byteAddress, count(scope));
    scope.meter.spend(items.length);
    return { byteAddress, words: items };
  };
}

/** `0, 4 to 6`: each item is one value, or all from one to another. */
export function compileRanges(
  text: string,
  compileItem: (text: string) => Formula<number>,
  stride = 1,
): Formula<number[]> {
  const ranges = splitOutside(text, ',').map((item) => ({
    item,
    ends: splitOutside(item, ' to ').map(compileItem),
  }));
  return (scope) =>
    ranges.flatMap(({ item, ends }) => {
      const [first, last = first, ...extra] = ends.map((end) => end(scope));
      const length = (last - first) / stride + 1;
      if (extra.length > 0 || length < 1 || length > MOST_IN_A_RANGE)
        throw new Refusal(`"${item}" must go upward, over at most ${MOST_IN_A_RANGE} items.`);
      return Array.from({ length }, (_, index) => first + stride * index);
    });
}
