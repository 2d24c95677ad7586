// The words on each side of a test's array, which show whether a solution has gone past its ends.

export const GUARD_WORDS = 4;

/** Positions are word indexes. */
export interface GuardedArray {
  name: string;
  start: number;
  length: number;
}

export interface Guard {
  array: GuardedArray;
  wordIndex: number;
  value: number;
}

/**
 * Those on one side are very large and those on the other very small, so that a sort or a search that reads one goes
 * wrong. `isFlipped` swaps the sides.
 */
export function guardsOf(array: GuardedArray, isFlipped: boolean): Guard[] {
  const [before, after] = isFlipped ? [0x9a4d0000, 0x6a4d0000] : [0x6a4d0000, 0x9a4d0000];
  return Array.from({ length: GUARD_WORDS }, (_, distance) => [
    { array, wordIndex: array.start - 1 - distance, value: before | (distance + 1) },
    { array, wordIndex: array.start + array.length + distance, value: after | (distance + 1) },
  ]).flat();
}

/** `a[5]`, `a[-1]`. */
export function elementName({ name, start }: GuardedArray, wordIndex: number): string {
  return `${name}[${wordIndex - start}]`;
}
