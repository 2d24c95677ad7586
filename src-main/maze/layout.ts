// Where the assignment's maze lies in memory, and in the memory view that draws memory as pixels.
import type { Pixel } from '../data-views/bitmap';
import { LINE_BYTES, VIEW_BYTES, VIEW_WIDTH } from '../images/memory-view';

export { LINE_BYTES, VIEW_BYTES, VIEW_HEIGHT, VIEW_WIDTH } from '../images/memory-view';

export type { Pixel };

export const ROWS = 8;
export const COLUMNS = 32;
export const CELL_COUNT = ROWS * COLUMNS;

/** A cell is one byte wide and eight pixel lines high. */
export const CELL_PIXELS = 8;
/** The rows of cells, and two solid lines that close the bottom. */
export const MAZE_LINES = ROWS * CELL_PIXELS + 2;
export const MAZE_BYTES = MAZE_LINES * LINE_BYTES;
export const MAZE_WORDS = MAZE_BYTES / 4;
export const VISITED_WORDS = CELL_COUNT / 32;

/** Where `main.asm` puts the two. */
export const MAZE_ADDRESS = 64;
export const VISITED_ADDRESS = MAZE_ADDRESS + MAZE_BYTES;

export interface MazeLocation {
  mazeAddress: number;
  visitedAddress: number;
}

/** One bit of memory. The address is its word's. */
export interface Bit {
  byteAddress: number;
  bit: number;
}

/** Null for a program that is no maze, or whose maze the memory view can't show whole and upright. */
export function locateMaze(labels: ReadonlyMap<string, number>): MazeLocation | null {
  const mazeAddress = labels.get('maze__');
  const visitedAddress = labels.get('visited__');
  if (mazeAddress === undefined || visitedAddress === undefined) return null;
  const isShown =
    mazeAddress % LINE_BYTES === 0 &&
    mazeAddress + MAZE_BYTES <= VIEW_BYTES &&
    visitedAddress + 4 * VISITED_WORDS <= VIEW_BYTES;
  return isShown ? { mazeAddress, visitedAddress } : null;
}

export const isCell = (cell: number): boolean => Number.isInteger(cell) && cell >= 0 && cell < CELL_COUNT;
export const rowOf = (cell: number): number => Math.floor(cell / COLUMNS);
export const columnOf = (cell: number): number => cell % COLUMNS;
export const cellAt = (row: number, column: number): number => row * COLUMNS + column;

/** Left, right, above and below, less those beyond a border. */
export function neighboursOf(cell: number): number[] {
  const neighbours = [];
  if (columnOf(cell) > 0) neighbours.push(cell - 1);
  if (columnOf(cell) < COLUMNS - 1) neighbours.push(cell + 1);
  if (rowOf(cell) > 0) neighbours.push(cell - COLUMNS);
  if (rowOf(cell) < ROWS - 1) neighbours.push(cell + COLUMNS);
  return neighbours;
}

/** The byte that holds one line (0 to 7) of a cell, counted from the start of the maze. */
export function byteOffsetOf(cell: number, line: number): number {
  return (rowOf(cell) * CELL_PIXELS + line) * LINE_BYTES + columnOf(cell);
}

/** The cell that owns a byte of the maze. The two bottom lines, and all outside, have none. */
export function cellOfByte(byteOffset: number): number | undefined {
  const row = Math.floor(byteOffset / (CELL_PIXELS * LINE_BYTES));
  return row >= 0 && row < ROWS ? cellAt(row, byteOffset % LINE_BYTES) : undefined;
}

export function bitOfPixel({ x, y }: Pixel): Bit {
  return { byteAddress: y * LINE_BYTES + 4 * (x >> 5), bit: x & 31 };
}

/** Also takes the address of a single byte, with a bit from 0 to 7. */
export function pixelOfBit({ byteAddress, bit }: Bit): Pixel {
  return { x: 8 * (byteAddress % LINE_BYTES) + bit, y: Math.floor(byteAddress / LINE_BYTES) };
}

export function cellOfPixel({ x, y }: Pixel, mazeAddress: number = MAZE_ADDRESS): number | undefined {
  return x >= 0 && x < VIEW_WIDTH ? cellOfByte(y * LINE_BYTES + (x >> 3) - mazeAddress) : undefined;
}

/** The top left pixel of a cell's square in the memory view. Its floor is the 6×6 pixels from 2 lines below. */
export function pixelOfCell(cell: number, mazeAddress: number = MAZE_ADDRESS): Pixel {
  return pixelOfBit({ byteAddress: mazeAddress + byteOffsetOf(cell, 0), bit: 0 });
}

export function visitedBitOf(cell: number, visitedAddress: number = VISITED_ADDRESS): Bit {
  return { byteAddress: visitedAddress + 4 * (cell >> 5), bit: cell & 31 };
}

export function cellOfVisitedBit(
  { byteAddress, bit }: Bit,
  visitedAddress: number = VISITED_ADDRESS,
): number | undefined {
  const cell = 8 * (byteAddress - visitedAddress) + bit;
  return isCell(cell) ? cell : undefined;
}

/** `memory` holds the bytes from address 0, as the memory view's do. */
export function isVisited(
  memory: Uint8Array,
  cell: number,
  visitedAddress: number = VISITED_ADDRESS,
): boolean {
  return (memory[visitedAddress + (cell >> 3)] & (1 << (cell & 7))) !== 0;
}

/** These words are patterns of bits, and neither addresses nor counts. */
export function isMazeOrBitmap(byteAddress: number, { mazeAddress, visitedAddress }: MazeLocation): boolean {
  return (
    (byteAddress >= mazeAddress && byteAddress < mazeAddress + MAZE_BYTES) ||
    (byteAddress >= visitedAddress && byteAddress < visitedAddress + 4 * VISITED_WORDS)
  );
}
