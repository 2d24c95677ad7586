import type { Size } from '../size';
import type { Position } from './findings';

export const WALL = 0;
export const OPEN = 1;

/** Someone else's maze, in which any tile may be open or a wall. */
export interface Grid extends Size {
  /** Row after row. */
  tiles: Uint8Array;
  /** False if the drawing has findings of its own, so that its tiles are only a guess. */
  isSound: boolean;
  /** Where the file draws a tile. */
  positionOf(index: number): Position;
}
