import { ALL_SIDES, opposite } from '../directions';
import { POINTER_SHIFT, pointerOf, Tile, VISITED, VISITED_SHIFT, type Maze } from '../maze';
import type { Recorder } from '../recorder';
import { SIDE_CHOICES, SLOTS, type Carver } from './carver';

/** Short stretches let the engine swap in compiled code early, and give progress a place outside the loop. */
const ROOMS_PER_STRETCH = 256;
const STRETCHES_PER_REPORT = 4096;

const ENTERED_SHIFT = 4;
const STEP_SHIFT = 12;
/**
 * All that a move does, by the sides already visited and a random slot, in one look-up: the side that opens in this
 * room, the byte of the room entered, and the step to it. The steps are those of the maze in hand.
 */
const MOVES = new Int32Array(16 << VISITED_SHIFT);

/** Walks to a random unvisited neighbour, and backs up when there is none. Each room points the way back. */
export function backtracker(carver: Carver): void {
  const { maze, random, recorder, onProgress } = carver;
  tabulateMoves(maze);
  const start = carver.randomRoom();
  maze.rooms[start] |= VISITED;
  recorder?.paintRoom(start, Tile.Active);

  let room = start;
  for (let left = maze.roomCount - 1, stretch = 1; left > 0; left -= ROOMS_PER_STRETCH, stretch++) {
    room = carveStretch(maze, room, Math.min(left, ROOMS_PER_STRETCH), random.word(), recorder);
    if (stretch % STRETCHES_PER_REPORT === 0) onProgress?.(1 - left / maze.roomCount);
  }
  // The maze is complete. Only a viewer cares to see the walk return.
  if (!recorder) return;
  for (; room !== start; room += maze.steps[pointerOf(maze.rooms[room])]) showRetreat(recorder, maze, room);
  recorder.paintRoom(start, Tile.Floor);
}

function tabulateMoves({ steps }: Maze): void {
  for (let visited = 0; visited < ALL_SIDES; visited++) {
    for (let slot = 0; slot < SLOTS; slot++) {
      const direction = SIDE_CHOICES[(ALL_SIDES ^ visited) * SLOTS + slot];
      const back = opposite(direction);
      const entered = VISITED | (back << POINTER_SHIFT) | (1 << back);
      MOVES[(visited << VISITED_SHIFT) | slot] =
        (steps[direction] << STEP_SHIFT) | (entered << ENTERED_SHIFT) | (1 << direction);
    }
  }
}

/**
 * Adds `count` rooms to the maze, and returns the last. This loop is the generator's whole cost, so it calls
 * nothing, rolls its own dice from one random word, and says with `| 0` that no sum can overflow.
 */
function carveStretch(maze: Maze, room: number, count: number, dice: number, recorder?: Recorder): number {
  const { rooms, steps } = maze;
  const moves = MOVES;
  const stride = maze.stride | 0;
  room |= 0;
  for (let left = count | 0; left > 0;) {
    const visited =
      (rooms[(room - stride) | 0] & VISITED) |
      ((rooms[(room + 1) | 0] & VISITED) << 1) |
      (((rooms[(room + stride) | 0] & VISITED) << 2) | ((rooms[(room - 1) | 0] & VISITED) << 3));
    if (visited === ALL_SIDES << VISITED_SHIFT) {
      if (recorder !== undefined) showRetreat(recorder, maze, room);
      room = (room + steps[(rooms[room] >> POINTER_SHIFT) & 3]) | 0;
      continue;
    }
    dice = (Math.imul(dice, 0x915f77f5) + 1) | 0;
    const move = moves[visited | (((dice >>> 8) * SLOTS) >>> 24)];
    rooms[room] |= move & ALL_SIDES;
    room = (room + (move >> STEP_SHIFT)) | 0;
    rooms[room] |= move >> ENTERED_SHIFT;
    left = (left - 1) | 0;
    if (recorder !== undefined) showAdvance(recorder, maze, room);
  }
  return room;
}

function showAdvance(recorder: Recorder, { rooms }: Maze, room: number): void {
  recorder.paintSide(room, pointerOf(rooms[room]), Tile.Active);
  recorder.paintRoom(room, Tile.Active);
  recorder.endStep();
}

function showRetreat(recorder: Recorder, { rooms }: Maze, room: number): void {
  recorder.paintRoom(room, Tile.Floor);
  recorder.paintSide(room, pointerOf(rooms[room]), Tile.Floor);
  recorder.endStep();
}
