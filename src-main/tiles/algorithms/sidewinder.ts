import { EAST, NORTH } from '../directions';
import type { Carver } from './carver';

/** Cuts each row into runs of random length, and opens one room of each run to the north. */
export function sidewinder(carver: Carver): void {
  const { maze, random } = carver;
  for (let row = 0; row < maze.rows; row++) {
    const last = maze.roomAt(maze.columns - 1, row);
    for (let room = maze.roomAt(0, row), runStart = room; room <= last; room++) {
      if (room < last && (row === 0 || random.chance(0.5))) {
        carver.carve(room, EAST);
      } else if (row > 0) {
        carver.carve(random.between(runStart, room), NORTH);
        runStart = room + 1;
      }
    }
  }
}
