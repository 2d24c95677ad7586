import { NORTH_SIDE, WEST_SIDE } from '../directions';
import { pickSide, type Carver } from './carver';

/** Opens each room to the north or to the west, on the toss of a coin. */
export function binaryTree(carver: Carver): void {
  const { maze, random } = carver;
  for (let row = 0; row < maze.rows; row++) {
    for (let column = 0; column < maze.columns; column++) {
      const sides = (row > 0 ? NORTH_SIDE : 0) | (column > 0 ? WEST_SIDE : 0);
      if (sides !== 0) carver.carve(maze.roomAt(column, row), pickSide(sides, random.word()));
    }
  }
}
