import {
  CELL_COUNT,
  CELL_PIXELS,
  COLUMNS,
  MAZE_ADDRESS,
  byteOffsetOf,
  cellOfPixel,
  columnOf,
  isCell,
  pixelOfCell,
  rowOf,
} from './layout';
import type { Pixel } from './layout';

/** A cell owns the doors in its top and right walls. */
export type Side = 'top' | 'right';

/** The lines of its cell that a door crosses, and their byte before and after it opens. */
export const DOOR_SHAPES = {
  top: { lines: [0, 1], closedByte: 0xff, openByte: 0xe1 },
  right: { lines: [3, 4, 5, 6], closedByte: 0xc0, openByte: 0x00 },
} as const;

export interface Door {
  /** The two cells that it joins, the lower number first. */
  cells: [number, number];
  /** The cell whose bytes hold it, and in which wall. */
  owner: number;
  side: Side;
  /** The words that change, counted from the start of the maze, and their addresses. */
  words: number[];
  addresses: number[];
  /** Which byte of those words changes; 0 is the least significant, and the leftmost on screen. */
  byte: number;
  /** Unsigned. `word & mask` opens the door. */
  mask: number;
}

export interface NoDoor {
  /** Why, in a sentence for the user. */
  reason: string;
}

export const isDoor = (answer: Door | NoDoor): answer is Door => 'mask' in answer;

/** The door in a cell's top or right wall. */
function doorOf(owner: number, side: Side, mazeAddress: number = MAZE_ADDRESS): Door | NoDoor {
  if (side === 'top' ? rowOf(owner) === 0 : columnOf(owner) === COLUMNS - 1) {
    return { reason: `The ${side} wall of cell ${owner} is the outer wall: no cell lies beyond it.` };
  }
  const { lines, openByte } = DOOR_SHAPES[side];
  const words = lines.map((line) => byteOffsetOf(owner, line) >> 2);
  const byte = columnOf(owner) % 4;
  return {
    cells: side === 'top' ? [owner - COLUMNS, owner] : [owner, owner + 1],
    owner,
    side,
    words,
    addresses: words.map((word) => mazeAddress + 4 * word),
    byte,
    mask: ~((0xff ^ openByte) << (8 * byte)) >>> 0,
  };
}

export function doorBetween(cellA: number, cellB: number, mazeAddress: number = MAZE_ADDRESS): Door | NoDoor {
  const outsider = [cellA, cellB].find((cell) => !isCell(cell));
  if (outsider !== undefined) {
    return { reason: `There is no cell ${outsider}: cells are numbered from 0 to ${CELL_COUNT - 1}.` };
  }
  const [low, high] = [Math.min(cellA, cellB), Math.max(cellA, cellB)];
  if (high === low) return { reason: `A door joins two different cells, and both are cell ${low}.` };
  if (high === low + COLUMNS) return doorOf(high, 'top', mazeAddress);
  if (high === low + 1 && rowOf(low) === rowOf(high)) return doorOf(low, 'right', mazeAddress);
  if (high === low + 1) {
    return {
      reason:
        `Cell ${low} ends row ${rowOf(low)} and cell ${high} starts row ${rowOf(high)}. ` +
        'The maze does not wrap around its border, so they are not neighbours.',
    };
  }
  const describe = (cell: number): string => `${cell} (row ${rowOf(cell)}, column ${columnOf(cell)})`;
  return {
    reason: `Cells ${describe(low)} and ${describe(high)} share no wall, so they are not neighbours.`,
  };
}

/** The door of the wall that a pixel of the memory view belongs to; undefined off the walls. */
export function doorAtPixel(pixel: Pixel, mazeAddress: number = MAZE_ADDRESS): Door | NoDoor | undefined {
  const cell = cellOfPixel(pixel, mazeAddress);
  if (cell === undefined) {
    const cellAbove = cellOfPixel({ x: pixel.x, y: pixel.y - 2 }, mazeAddress);
    if (cellAbove === undefined) return undefined;
    return { reason: `The wall below cell ${cellAbove} is the outer wall: no cell lies beyond it.` };
  }
  const corner = pixelOfCell(cell, mazeAddress);
  if (pixel.y - corner.y < 2) return doorOf(cell, 'top', mazeAddress);
  if (pixel.x - corner.x >= CELL_PIXELS - 2) return doorOf(cell, 'right', mazeAddress);
  return undefined;
}

/** The pixels of the memory view that opening a door clears. */
export function doorRectangle(
  { owner, side }: Door,
  mazeAddress: number = MAZE_ADDRESS,
): Pixel & { width: number; height: number } {
  const { x, y } = pixelOfCell(owner, mazeAddress);
  return side === 'top' ? { x: x + 1, y, width: 4, height: 2 } : { x: x + 6, y: y + 3, width: 2, height: 4 };
}

/** Every door of the maze, with the addresses that `main.asm` gives it. */
export const DOORS: readonly Door[] = Array.from({ length: CELL_COUNT }, (_, cell) => [
  doorOf(cell, 'top'),
  doorOf(cell, 'right'),
])
  .flat()
  .filter(isDoor);
