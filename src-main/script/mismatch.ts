import { counted } from '../base/counted';
import type { Bitmap, WrongPixel } from '../data-views/bitmap';
import { itemsOf, show, showWord } from './values';
import type { Value } from './values';

/** A word or a register that does not hold what it should. */
export type WrongValue = ({ kind: 'word'; byteAddress: number } | { kind: 'register'; register: number }) & {
  /** Absent where no one value is the right one. */
  expected?: number;
  /** What the test knows it as, such as `the size field of the block at 0x400`. */
  name?: string;
};

export const WRONG_RESULT: WrongValue[] = [{ kind: 'register', register: 0 }];

/** How a program falls short of what a step asks. */
export interface Mismatch {
  message: string;
  remedy?: string;
  /** The kind of finding. By default, `wrong-result`. */
  code?: string;
  expected?: string;
  actual?: string;
  /** Where the wrong values are, so that the instruction which made one can be blamed. */
  wrong?: WrongValue[];
  /** The same as pixels, if they are a bitmap's. */
  picture?: { bitmap: Bitmap; pixels: WrongPixel[] };
  /** The same claim was true after this many instructions, so what came before is not to blame. */
  heldAtStep?: number;
  /** Instructions completed before the guilty one, if it was caught in the act. */
  step?: number;
}

/** Ends a run. A `Refusal`, in contrast, means that a step could not be carried out at all. */
export class StepFailed {
  constructor(readonly mismatch: Mismatch) {}
}

/** How `actual`, the value of the expression `subject`, differs from `expected`, if it does. */
export function difference(subject: string, actual: Value, expected: Value): Mismatch | undefined {
  const [found, wanted] = [itemsOf(actual), itemsOf(expected)];
  const indexes: number[] = [];
  for (let index = 0; index < Math.min(found.length, wanted.length); index++)
    if (found[index] !== wanted[index]) indexes.push(index);
  if (indexes.length === 0 && found.length === wanted.length) return undefined;

  if (typeof actual === 'number') {
    const shown = { expected: show(expected), actual: show(actual) };
    return { message: `${subject} is ${shown.actual}, and should be ${shown.expected}.`, ...shown };
  }
  const { addressOf } = actual;
  const isText = actual.isText || (typeof expected !== 'number' && expected.isText);
  const first = indexes[0] ?? Math.min(found.length, wanted.length);
  const noun = isText ? 'character' : 'word';
  const showItem = (item: number): string => (isText ? show({ items: [item], isText }) : showWord(item));
  const sentences = [
    found.length !== wanted.length && `has ${counted(found.length, noun)}, and should have ${wanted.length}`,
    indexes.length > 0 &&
      `has ${showItem(found[first])} at index ${first}, where ${showItem(wanted[first])} should be`,
  ];
  const others =
    indexes.length > 1 && found.length === wanted.length
      ? ` ${indexes.length} of its ${counted(found.length, noun)} are wrong.`
      : '';
  return {
    message: `${subject} ${sentences.filter(Boolean).join('. It ')}.${others}`,
    expected: show({ items: wanted, isText }, first),
    actual: show({ items: found, isText }, first),
    wrong:
      addressOf &&
      indexes.map((index) => ({ kind: 'word', byteAddress: addressOf(index), expected: wanted[index] })),
  };
}
