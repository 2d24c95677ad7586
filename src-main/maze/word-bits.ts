// Words as the mask calculator and its questions take them apart.
import { DOOR_SHAPES, type Door } from './doors';

/** The word with its bits in the opposite order: what the memory view shows, if read as a number. */
export function mirrored(word: number): number {
  let result = 0;
  for (let bit = 0; bit < 32; bit++) result = (result << 1) | ((word >>> bit) & 1);
  return result >>> 0;
}

/** Lowest first. */
export function setBitsOf(word: number): number[] {
  return [...Array(32).keys()].filter((bit) => (word >>> bit) & 1);
}

/** A word of a door's lines while all four of its cells are closed. */
export function closedWordOf({ side }: Door): number {
  return DOOR_SHAPES[side].closedByte * 0x01010101;
}

/** One of a door's words, with the door open or closed. */
export function withDoor(word: number, door: Door, state: 'open' | 'closed'): number {
  return state === 'open' ? word & door.mask : word | doorBitsOf(door);
}

/** The bits of each of a door's words that are set while it is closed. */
export function doorBitsOf(door: Door): number {
  return (closedWordOf(door) & ~door.mask) >>> 0;
}
