import { countSides } from '../directions';
import { Tile, VISITED_SHIFT, type Maze } from '../maze';
import { PROGRESS_MASK, type OnProgress } from '../progress';
import type { Random } from '../random';
import type { Recorder } from '../recorder';

/** Twelve is a multiple of every number of sides, so each side of a set fills as many slots as any other. */
export const SLOTS = 12;
export const SIDE_CHOICES = new Uint8Array(16 * SLOTS);
for (let sides = 1; sides < 16; sides++) {
  const directions = [0, 1, 2, 3].filter((direction) => sides & (1 << direction));
  for (let slot = 0; slot < SLOTS; slot++)
    SIDE_CHOICES[sides * SLOTS + slot] = directions[slot % countSides(sides)];
}

/** A random direction out of a set of sides that is not empty. */
export function pickSide(sides: number, randomWord: number): number {
  return SIDE_CHOICES[sides * SLOTS + (((randomWord >>> 8) * SLOTS) >>> 24)];
}

/** The sides of `room` behind which lies a guard or a visited room. */
export function visitedSides(rooms: Uint8Array, room: number, stride: number): number {
  return (
    ((rooms[room - stride] >> VISITED_SHIFT) & 1) |
    ((rooms[room + 1] >> (VISITED_SHIFT - 1)) & 2) |
    ((rooms[room + stride] >> (VISITED_SHIFT - 2)) & 4) |
    ((rooms[room - 1] >> (VISITED_SHIFT - 3)) & 8)
  );
}

/** What every algorithm works with: the maze, the dice, and whoever is watching. */
export class Carver {
  private passages = 0;

  constructor(
    readonly maze: Maze,
    readonly random: Random,
    readonly recorder: Recorder | undefined,
    readonly onProgress: OnProgress | undefined,
  ) {}

  randomRoom(): number {
    const { maze, random } = this;
    return maze.roomAt(random.below(maze.columns), random.below(maze.rows));
  }

  /** Opens a passage as one step, and returns the room that it leads to. */
  carve(room: number, direction: number): number {
    if (this.recorder) {
      this.recorder.paintRoom(room, Tile.Floor);
      this.recorder.paintMove(room, direction, Tile.Floor);
      this.recorder.endStep();
    }
    if ((++this.passages & PROGRESS_MASK) === 0) this.onProgress?.(this.passages / this.maze.roomCount);
    return this.maze.open(room, direction);
  }

  /** Like `visitedSides`, less the guards. */
  sidesTowardMaze(room: number): number {
    const { rooms, stride, columns, lastRoom } = this.maze;
    const column = room % stride;
    const inside =
      (room >= 2 * stride ? 1 : 0) |
      (column < columns - 1 ? 2 : 0) |
      (room + stride <= lastRoom ? 4 : 0) |
      (column > 0 ? 8 : 0);
    return visitedSides(rooms, room, stride) & inside;
  }
}
