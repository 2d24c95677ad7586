import { EAST, SOUTH } from '../directions';
import type { Carver } from './carver';

const JOIN_CHANCE = 0.5;
const DROP_CHANCE = 0.5;

/**
 * Works a row at a time, knowing only which of the row's rooms are connected. It joins neighbours of different
 * regions at random, then lets each region down into the next row at least once.
 */
export function eller(carver: Carver): void {
  const { maze, random } = carver;
  // The columns of each region form a ring in left-to-right order. Regions never cross,
  // so two neighbours are connected exactly when one follows the other in its ring.
  const next = Int32Array.from({ length: maze.columns }, (_, column) => column);
  const previous = next.slice();

  function link(from: number, to: number): void {
    next[from] = to;
    previous[to] = from;
  }

  function joinAcross(first: number, chance: number): void {
    for (let column = 0; column < maze.columns - 1; column++) {
      if (next[column] === column + 1 || !random.chance(chance)) continue;
      link(previous[column + 1], next[column]);
      link(column, column + 1);
      carver.carve(first + column, EAST);
    }
  }

  function dropDown(first: number): void {
    for (let column = 0; column < maze.columns; column++) {
      if (next[column] === column || random.chance(DROP_CHANCE)) {
        carver.carve(first + column, SOUTH);
      } else {
        link(previous[column], next[column]);
        link(column, column);
      }
    }
  }

  for (let row = 0; row < maze.rows - 1; row++) {
    joinAcross(maze.roomAt(0, row), JOIN_CHANCE);
    dropDown(maze.roomAt(0, row));
  }
  joinAcross(maze.roomAt(0, maze.rows - 1), 1);
}
