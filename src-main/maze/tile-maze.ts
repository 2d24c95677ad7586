import { openDoors } from './decode';
import { COLUMNS, columnOf, rowOf, ROWS } from './layout';
import { EAST, NORTH } from '../tiles/directions';
import { Maze } from '../tiles/maze';

/** The maze that a Beta program has drawn, perfect or not, with an entrance and an exit added at its corners. */
export function mazeFromMemory(mazeBytes: Uint8Array): Maze {
  const maze = Maze.walled({ width: 2 * COLUMNS + 1, height: 2 * ROWS + 1 });
  for (const { owner, side } of openDoors(mazeBytes)) {
    maze.open(maze.roomAt(columnOf(owner), rowOf(owner)), side === 'top' ? NORTH : EAST);
  }
  return maze;
}
