import { hex } from '../beta/architecture';
import { DOOR_SHAPES, doorBetween, isDoor, type Door } from './doors';
import { columnOf } from './layout';
import { parseInteger, parseWord, withBasePrefix } from '../base/typed-word';
import { closedWordOf, doorBitsOf, mirrored, setBitsOf } from './word-bits';

export interface MaskJudgement {
  correct: boolean;
  /** Says what the answer does, and for a wrong one what to think again about, without giving the mask away. */
  explanation: string;
  /** The answer as a word, if it is one. */
  mask?: number;
}

const BYTES = [0, 1, 2, 3];

/** Any mask is right that clears the door's bits of a closed word and no other. */
function opens(mask: number, door: Door): boolean {
  return (closedWordOf(door) & ~mask) >>> 0 === doorBitsOf(door);
}

function listBits(word: number): string {
  const bits = setBitsOf(word);
  const [first, last] = [bits[0], bits[bits.length - 1]];
  if (bits.length === 1) return `bit ${first}`;
  return bits.length > 2 && last - first === bits.length - 1
    ? `bits ${first} to ${last}`
    : `bits ${bits.join(', ')}`;
}

function explainMistake(mask: number, door: Door): string {
  const { owner, side, byte, cells } = door;
  const inByte = (other: number, otherSide = side): Door => ({
    ...door,
    side: otherSide,
    mask: ~((0xff ^ DOOR_SHAPES[otherSide].openByte) << (8 * other)),
  });
  const whichByte = `The door is in the ${side} wall of cell ${owner}, in column ${columnOf(owner)}, and ${columnOf(owner)} % 4 = ${byte}.`;

  if (opens(~mask, door)) {
    return 'That is the mask inverted. AND keeps the bits under a 1 and clears those under a 0, so the door needs 0s and all the rest 1s.';
  }
  const wrongByte = BYTES.find((other) => opens(mask, inByte(other)));
  if (wrongByte !== undefined) {
    const hint =
      wrongByte === 3 - byte
        ? ' Byte 0 is the two digits on the right, though the screen draws it on the left.'
        : '';
    return `The pattern is right, but it is in byte ${wrongByte}, which belongs to another cell. ${whichByte}${hint}`;
  }
  if (opens(mirrored(mask), door)) {
    return 'Those are the bits in the order of the screen, which draws bit 0 on the left. A number is written with bit 0 on the right: mirror it.';
  }
  const otherSide = side === 'top' ? 'right' : 'top';
  if (BYTES.some((other) => mask === inByte(other, otherSide).mask >>> 0)) {
    const placing = side === 'top' ? 'one above the other' : 'side by side';
    return `That is the mask of a door in a ${otherSide} wall. Cells ${cells[0]} and ${cells[1]} lie ${placing}, so theirs is in the ${side} wall of cell ${owner}.`;
  }
  const highBytes = byte < 3 ? -1 << (8 * (byte + 1)) : 0;
  if (mask >>> 24 === 0 && opens(mask | highBytes, door)) {
    return 'The door’s own byte is right, but the 0s to its left wipe out the walls of other cells. Write all eight digits, with FF for each byte to keep.';
  }

  const cleared = closedWordOf(door) & ~mask;
  const [damaged, missed] = [cleared & ~doorBitsOf(door), doorBitsOf(door) & ~cleared];
  if (cleared === 0) return `That mask changes nothing: it has no 0 over a bit of the wall. ${whichByte}`;
  const faults = [
    missed !== 0 && `leaves ${listBits(missed)} of the door closed`,
    damaged !== 0 && `clears ${listBits(damaged)}, which must stay wall`,
  ];
  return `That mask ${faults.filter(Boolean).join(' and ')}.`;
}

/** Judges an answer to "which mask opens the door between these cells?" */
export function judgeMask(cellA: number, cellB: number, typed: string): MaskJudgement {
  const door = doorBetween(cellA, cellB);
  if (!isDoor(door)) return { correct: false, explanation: door.reason };
  const text = withBasePrefix(typed);
  const mask = parseWord(text);
  if (mask === undefined) {
    const explanation =
      parseInteger(text) === undefined
        ? 'Type the mask as a number, such as 0xFFFF0FFF.'
        : 'That is more than 32 bits. A word has eight hexadecimal digits.';
    return { correct: false, explanation };
  }
  if (!opens(mask, door)) return { correct: false, explanation: explainMistake(mask, door), mask };
  const explanation = `${hex(mask)} clears ${listBits(doorBitsOf(door))}, in byte ${door.byte}, and keeps every other bit of wall.`;
  return { correct: true, explanation, mask };
}
