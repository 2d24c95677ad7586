import { whyNoRoom, type WordAt } from './memory';

export type ListEnd =
  | { kind: 'null' }
  /** The last record points back to the one at `index`. */
  | { kind: 'cycle'; index: number }
  | { kind: 'wild'; pointer: number; reason: string };

interface LinkedList {
  /** The address of each record, in the list's order. */
  records: number[];
  end: ListEnd;
}

/** Follows the field `next` until the list ends. It always does, since no record is visited twice. */
export function walkList(wordAt: WordAt, first: number, fields: string[], nullPointer: number): LinkedList {
  const nextOffset = 4 * fields.indexOf('next');
  const indexes = new Map<number, number>();
  const endingIn = (end: ListEnd): LinkedList => ({ records: [...indexes.keys()], end });
  for (let pointer = first; ; pointer = wordAt(pointer + nextOffset)) {
    if (pointer === nullPointer) return endingIn({ kind: 'null' });
    const index = indexes.get(pointer);
    if (index !== undefined) return endingIn({ kind: 'cycle', index });
    const reason = whyNoRoom(pointer, fields.length);
    if (reason) return endingIn({ kind: 'wild', pointer, reason });
    indexes.set(pointer, indexes.size);
  }
}
