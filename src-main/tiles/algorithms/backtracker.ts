import { ALL_SIDES, opposite } from '../directions';
import { POINTER_SHIFT, pointerOf, Tile, VISITED } from '../maze';
import { pickSide, visitedSides, type Carver } from './carver';

/** Short stretches let the engine swap in compiled code early, and give progress a place outside the loop. */
const ROOMS_PER_STRETCH = 256;
const STRETCHES_PER_REPORT = 4096;

/** Walks to a random unvisited neighbour, and backs up when there is none. Each room points the way back. */
export function backtracker(carver: Carver): void {
  const { maze, recorder, onProgress } = carver;
  const start = carver.randomRoom();
  maze.rooms[start] |= VISITED;
  recorder?.paintRoom(start, Tile.Active);

  let room = start;
  for (let left = maze.roomCount - 1, stretch = 1; left > 0; left -= ROOMS_PER_STRETCH, stretch++) {
    room = carveStretch(carver, room, Math.min(left, ROOMS_PER_STRETCH));
    if (stretch % STRETCHES_PER_REPORT === 0) onProgress?.(1 - left / maze.roomCount);
  }
  // The maze is complete. Only a viewer cares to see the walk return.
  if (!recorder) return;
  while (room !== start) room = backUp(carver, room);
  recorder.paintRoom(start, Tile.Floor);
}

/** Adds `count` rooms to the maze, and returns the last. */
function carveStretch(carver: Carver, room: number, count: number): number {
  const { maze, random, recorder } = carver;
  const { rooms, stride, steps } = maze;
  while (count > 0) {
    const unvisited = ALL_SIDES ^ visitedSides(rooms, room, stride);
    if (unvisited === 0) {
      room = backUp(carver, room);
      continue;
    }
    const direction = pickSide(unvisited, random.word());
    if (recorder !== undefined) {
      recorder.paintMove(room, direction, Tile.Active);
      recorder.endStep();
    }
    const back = opposite(direction);
    rooms[room] |= 1 << direction;
    room += steps[direction];
    rooms[room] |= VISITED | (back << POINTER_SHIFT) | (1 << back);
    count--;
  }
  return room;
}

function backUp({ maze, recorder }: Carver, room: number): number {
  const back = pointerOf(maze.rooms[room]);
  if (recorder !== undefined) {
    recorder.paintRoom(room, Tile.Floor);
    recorder.paintSide(room, back, Tile.Floor);
    recorder.endStep();
  }
  return room + maze.steps[back];
}
