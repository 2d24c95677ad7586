// Reads and draws doors in `maze`: the maze's own bytes, as `mazeBytes` cuts them out of memory.
import { DOORS, DOOR_SHAPES } from './doors';
import type { Door } from './doors';
import { CELL_PIXELS, LINE_BYTES, MAZE_ADDRESS, MAZE_BYTES, byteOffsetOf } from './layout';

export type DoorState = 'closed' | 'half-open' | 'open';

/** A view, not a copy. `memory` holds the bytes from address 0, as the memory view's do. */
export function mazeBytes(memory: Uint8Array, mazeAddress: number = MAZE_ADDRESS): Uint8Array {
  return memory.subarray(mazeAddress, mazeAddress + MAZE_BYTES);
}

/** A maze in which exactly these doors are open. */
export function drawMaze(openDoors: Iterable<Door> = []): Uint8Array {
  const maze = Uint8Array.from({ length: MAZE_BYTES }, (_, byteOffset) => {
    const line = Math.floor(byteOffset / LINE_BYTES) % CELL_PIXELS;
    return DOOR_SHAPES[line < 2 ? 'top' : 'right'].closedByte;
  });
  for (const { owner, side } of openDoors) {
    const { lines, openByte } = DOOR_SHAPES[side];
    for (const line of lines) maze[byteOffsetOf(owner, line)] = openByte;
  }
  return maze;
}

/** Judges by the door's own pixels alone, whatever has happened to the wall around it. */
export function doorState(maze: Uint8Array, { owner, side }: Door): DoorState {
  const { lines, closedByte, openByte } = DOOR_SHAPES[side];
  const doorBits = closedByte ^ openByte;
  let inAnyLine = 0;
  let inEveryLine = doorBits;
  for (const line of lines) {
    inAnyLine |= maze[byteOffsetOf(owner, line)];
    inEveryLine &= maze[byteOffsetOf(owner, line)];
  }
  if ((inAnyLine & doorBits) === 0) return 'open';
  return inEveryLine === doorBits ? 'closed' : 'half-open';
}

export function openDoors(maze: Uint8Array): Door[] {
  return DOORS.filter((door) => doorState(maze, door) === 'open');
}
