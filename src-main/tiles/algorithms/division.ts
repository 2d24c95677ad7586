import { EAST, SOUTH } from '../directions';
import { Tile } from '../maze';
import type { Carver } from './carver';

/**
 * Parts an open field with a wall that has one door, then does the same on both sides.
 * The maze starts with every wall standing, so only a film has walls to build: here it is enough to open the doors.
 */
export function division(carver: Carver): void {
  const { maze, random, recorder } = carver;

  function divide(left: number, top: number, columns: number, rows: number): void {
    if (columns === 1) {
      for (let row = top; row < top + rows - 1; row++) carver.carve(maze.roomAt(left, row), SOUTH);
    } else if (rows === 1) {
      for (let column = left; column < left + columns - 1; column++)
        carver.carve(maze.roomAt(column, top), EAST);
    } else if (random.below(columns + rows) < rows) {
      const above = random.between(1, rows - 1);
      if (recorder) {
        for (let x = 1; x < 2 * columns; x++) recorder.paintTile(2 * left + x, 2 * (top + above), Tile.Wall);
      }
      carver.carve(maze.roomAt(left + random.below(columns), top + above - 1), SOUTH);
      divide(left, top, columns, above);
      divide(left, top + above, columns, rows - above);
    } else {
      const before = random.between(1, columns - 1);
      if (recorder) {
        for (let y = 1; y < 2 * rows; y++) recorder.paintTile(2 * (left + before), 2 * top + y, Tile.Wall);
      }
      carver.carve(maze.roomAt(left + before - 1, top + random.below(rows)), EAST);
      divide(left, top, before, rows);
      divide(left + before, top, columns - before, rows);
    }
  }

  divide(0, 0, maze.columns, maze.rows);
}
