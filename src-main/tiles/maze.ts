import { ALL_SIDES, EAST, NORTH, NORTH_SIDE, opposite, SOUTH, SOUTH_SIDE, stepsFor } from './directions';
import type { Size } from './size';

/** What a tile shows. `Active` appears only in films: the rooms that an algorithm has in hand. */
export const Tile = { Wall: 0, Floor: 1, Solution: 2, Active: 3 } as const;

// A room's byte holds its open sides in the low four bits. The rest are marks for whoever works on the maze.
export const POINTER_SHIFT = 4;
export const POINTER_BITS = 0b11 << POINTER_SHIFT;
export const VISITED_SHIFT = 6;
export const VISITED = 1 << VISITED_SHIFT;
const SOLUTION_SHIFT = 7;
export const ON_SOLUTION = 1 << SOLUTION_SHIFT;

/** The direction that a room's byte points in, such as the way back. It saves keeping a stack. */
export function pointerOf(byte: number): number {
  return (byte & POINTER_BITS) >> POINTER_SHIFT;
}

/**
 * A maze at one byte a room. The rooms are the tiles at odd (x, y), and a room is named by its index in `rooms`.
 * Guards surround them and count as visited, so that no loop has to test for the edge.
 */
export class Maze implements Size {
  readonly width: number;
  readonly height: number;
  readonly columns: number;
  readonly rows: number;
  /** One guard serves as the end of a row and the start of the next. */
  readonly stride: number;
  readonly steps: Int32Array;
  readonly rooms: Uint8Array;

  /** A view of the maze in `buffer`, which threads may share. */
  constructor({ width, height }: Size, buffer: ArrayBufferLike) {
    this.width = width;
    this.height = height;
    this.columns = width >> 1;
    this.rows = height >> 1;
    this.stride = this.columns + 1;
    this.steps = stepsFor(this.stride);
    this.rooms = new Uint8Array(buffer);
  }

  /** In whole words, so that marks can be cleared four rooms at a time. */
  static byteLength({ width, height }: Size): number {
    return 4 * Math.ceil((((width >> 1) + 1) * ((height >> 1) + 2)) / 4);
  }

  /** A maze with its entrance and exit, and every other wall standing. `buffer` must be all zeros. */
  static walled(size: Size, buffer: ArrayBufferLike = new ArrayBuffer(Maze.byteLength(size))): Maze {
    const maze = new Maze(size, buffer);
    maze.postGuards();
    maze.rooms[maze.firstRoom] = NORTH_SIDE;
    maze.rooms[maze.lastRoom] |= SOUTH_SIDE;
    return maze;
  }

  get roomCount(): number {
    return this.columns * this.rows;
  }

  /** The room behind the entrance. */
  get firstRoom(): number {
    return this.stride;
  }

  /** The room before the exit. */
  get lastRoom(): number {
    return this.roomAt(this.columns - 1, this.rows - 1);
  }

  roomAt(column: number, row: number): number {
    return (row + 1) * this.stride + column;
  }

  columnOf(room: number): number {
    return room % this.stride;
  }

  rowOf(room: number): number {
    return Math.floor(room / this.stride) - 1;
  }

  /** Takes away a wall, and returns the room behind it. */
  open(room: number, direction: number): number {
    const next = room + this.steps[direction];
    this.rooms[room] |= 1 << direction;
    this.rooms[next] |= 1 << opposite(direction);
    return next;
  }

  clearMarks(): void {
    const words = new Int32Array(this.rooms.buffer);
    for (let index = 0; index < words.length; index++) words[index] &= ALL_SIDES * 0x01010101;
    this.postGuards();
  }

  /**
   * The tiles of row `y`, from the even column `left` on, for as many as `target` holds.
   * The solution shows if it has been marked and `withSolution` asks for it.
   */
  paintRow(y: number, left: number, target: Uint8Array, withSolution: boolean): Uint8Array {
    const { rooms, stride } = this;
    const shown = withSolution ? 1 : 0;
    let room = this.roomAt(left >> 1, (y - 1) >> 1);
    // An open tile is Floor, or one more where both of the rooms that it joins are on the solution.
    if (y % 2 === 1) {
      for (let x = 0; x < target.length; x += 2, room++) {
        const west = rooms[room - 1];
        target[x] = ((west >> EAST) & 1) << (((west & rooms[room]) >> SOLUTION_SHIFT) & shown);
        if (x + 1 < target.length) target[x + 1] = Tile.Floor + ((rooms[room] >> SOLUTION_SHIFT) & shown);
      }
    } else {
      target.fill(Tile.Wall);
      for (let x = 1; x < target.length; x += 2, room++) {
        const north = rooms[room];
        const south = rooms[room + stride];
        const isOpen = ((north >> SOUTH) | (south >> NORTH)) & 1;
        target[x] = isOpen << (((north & south) >> SOLUTION_SHIFT) & shown);
      }
    }
    return target;
  }

  private postGuards(): void {
    const { rooms, stride } = this;
    const end = this.lastRoom + 1;
    rooms.fill(VISITED, 0, stride).fill(VISITED, end);
    for (let guard = 2 * stride - 1; guard < end; guard += stride) rooms[guard] = VISITED;
  }
}
