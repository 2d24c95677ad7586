import { ALL_SIDES, NORTH, opposite, SOUTH } from './directions';
import { IntList } from './int-list';
import { Maze, ON_SOLUTION, POINTER_SHIFT, pointerOf, Tile, VISITED } from './maze';
import { PROGRESS_MASK, type OnProgress } from './progress';
import { Recorder, type Film } from './recorder';

export interface SolveOptions {
  /** Hears of every room that can be reached, nearest first, with its distance in rooms from the first. */
  onRoom?: (room: number, distance: number) => void;
  onProgress?: OnProgress;
}

/**
 * Marks the rooms that can be reached as VISITED, and a shortest way from entrance to exit as ON_SOLUTION.
 * The maze need not be perfect. False if there is no way.
 */
export function solve(maze: Maze, options: SolveOptions = {}): boolean {
  flood(maze, options);
  return markSolution(maze);
}

/** The search up to the moment when it meets the exit, and then the way back. Leaves `original` as it is. */
export function filmSolving(original: Maze): Film {
  const maze = new Maze(original, original.rooms.slice().buffer);
  const { width, height, rooms, lastRoom } = maze;
  const start = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) maze.paintRow(y, 0, start.subarray(y * width, (y + 1) * width), false);

  const recorder = new Recorder(maze, start);
  let searching = true;
  flood(maze, {
    onRoom(room) {
      if (!searching) return;
      recorder.paintSide(room, pointerOf(rooms[room]), Tile.Active);
      recorder.paintRoom(room, Tile.Active);
      recorder.endStep();
      searching = room !== lastRoom;
    },
  });
  markSolution(maze, recorder);
  return recorder.finish();
}

/** Searches breadth first, and leaves each room pointing back toward the entrance. */
function flood(maze: Maze, { onRoom, onProgress }: SolveOptions): void {
  const { rooms, steps, firstRoom, roomCount } = maze;
  maze.clearMarks();
  rooms[firstRoom] |= VISITED | (NORTH << POINTER_SHIFT);
  let front = new IntList();
  let nextFront = new IntList();
  front.push(firstRoom);

  for (let distance = 0, reached = 0; front.length > 0; distance++) {
    for (let index = 0; index < front.length; index++) {
      const room = front.at(index);
      onRoom?.(room, distance);
      if ((++reached & PROGRESS_MASK) === 0) onProgress?.(reached / roomCount);
      const byte = rooms[room];
      for (let sides = byte & ALL_SIDES & ~(1 << pointerOf(byte)); sides !== 0; sides &= sides - 1) {
        const direction = 31 - Math.clz32(sides & -sides);
        const next = room + steps[direction];
        if (rooms[next] & VISITED) continue;
        rooms[next] |= VISITED | (opposite(direction) << POINTER_SHIFT);
        nextFront.push(next);
      }
    }
    const spent = front;
    front = nextFront;
    nextFront = spent;
    nextFront.length = 0;
  }
}

/** The guards beyond the two openings are marked too, which makes the openings part of the solution. */
function markSolution(maze: Maze, recorder?: Recorder): boolean {
  const { rooms, steps, firstRoom, lastRoom } = maze;
  if (!(rooms[lastRoom] & VISITED)) return false;
  rooms[lastRoom + steps[SOUTH]] |= ON_SOLUTION;
  recorder?.paintSide(lastRoom, SOUTH, Tile.Solution);
  let room = lastRoom;
  while (room >= firstRoom) {
    const back = pointerOf(rooms[room]);
    rooms[room] |= ON_SOLUTION;
    recorder?.paintRoom(room, Tile.Solution);
    recorder?.paintSide(room, back, Tile.Solution);
    recorder?.endStep();
    room += steps[back];
  }
  rooms[room] |= ON_SOLUTION;
  return true;
}
