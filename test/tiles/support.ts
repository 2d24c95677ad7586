import { mazeFile } from '../../src-main/tiles/forms/files';
import { EAST, SOUTH } from '../../src-main/tiles/directions';
import { Maze } from '../../src-main/tiles/maze';

export const PLAIN = {
  format: 'txt',
  style: 'text',
  encoding: 'utf8',
  scale: 1,
  withSolution: false,
} as const;

export function bytesOf(maze, form = {}) {
  return Buffer.concat([...mazeFile(maze, { ...PLAIN, ...form })]);
}

export function linesOf(maze, form = {}) {
  return bytesOf(maze, form).toString().split('\n').slice(0, -1);
}

export async function collect(pieces) {
  const all = [];
  for await (const piece of pieces) all.push(piece);
  return Buffer.concat(all);
}

export function mazeOf(lines) {
  const maze = Maze.walled({ width: lines[0].length, height: lines.length });
  for (let row = 0; row < maze.rows; row++) {
    for (let column = 0; column < maze.columns; column++) {
      const [x, y] = [2 * column + 1, 2 * row + 1];
      if (lines[y][x + 1] !== '#') maze.open(maze.roomAt(column, row), EAST);
      if (row < maze.rows - 1 && lines[y + 1][x] !== '#') maze.open(maze.roomAt(column, row), SOUTH);
    }
  }
  return maze;
}

export function tilesWhere(lines, accepts) {
  return lines.flatMap((line, y) => [...line].flatMap((tile, x) => (accepts(tile) ? [[x, y]] : [])));
}

/** The steps from `start` to each tile that can be reached, by "x,y". It shares no code with the product. */
export function distancesFrom(lines, start, isOpen) {
  const distances = new Map([[String(start), 0]]);
  const queue = [start];
  for (const [x, y] of queue) {
    for (const next of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ]) {
      const tile = lines[next[1]]?.[next[0]];
      if (tile === undefined || !isOpen(tile) || distances.has(String(next))) continue;
      distances.set(String(next), distances.get(`${x},${y}`)! + 1);
      queue.push(next);
    }
  }
  return distances;
}

/** The assignment's own examples. */
export const SMALLEST = ['# #', '# #', '# #'];
export const FIRST_EXAMPLE = ['# #####', '#   # #', '### # #', '#     #', '##### #'];
export const SECOND_EXAMPLE = ['# #####', '#   # #', '# # # #', '# #   #', '##### #'];
