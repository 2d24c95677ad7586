import { FARTHEST, OVERVIEW_SOLUTION, type Overview } from '../../protocol/tiles';
import type { Dungeon } from '../../tiles/dungeon/dungeon';
import { ON_SOLUTION, type Maze } from '../../tiles/maze';
import type { OnProgress } from '../../tiles/progress';
import { solve } from '../../tiles/solver';

const MOST_PIXELS = 1280 * 1280;

/** The side of the square of rooms or tiles that one pixel stands for. */
const blockSide = (count: number): number => Math.ceil(Math.sqrt(count / MOST_PIXELS));

/** Solves the maze, and maps the distances that the search finds on its way. */
export function solveWithOverview(maze: Maze, onProgress?: OnProgress): Overview {
  const { rooms, stride, columns, rows } = maze;
  const block = blockSide(maze.roomCount);
  const [width, height] = [Math.ceil(columns / block), Math.ceil(rows / block)];
  const pixelAt = (column: number, row: number): number =>
    ((row / block) | 0) * width + ((column / block) | 0);

  const distances = new Int32Array(width * height).fill(-1);
  let farthest = 0;
  function onRoom(room: number, distance: number): void {
    const row = (room / stride) | 0;
    distances[pixelAt(room - row * stride, row - 1)] = farthest = distance;
  }
  solve(maze, { onRoom, onProgress });

  const bytes = new Uint8Array(distances.length);
  for (let pixel = 0; pixel < bytes.length; pixel++) {
    if (distances[pixel] >= 0) bytes[pixel] = 1 + ((FARTHEST - 1) * distances[pixel]) / Math.max(1, farthest);
  }
  for (let row = 0; row < rows; row++) {
    const first = maze.roomAt(0, row);
    for (let column = 0; column < columns; column++) {
      if (rooms[first + column] & ON_SOLUTION) bytes[pixelAt(column, row)] |= OVERVIEW_SOLUTION;
    }
  }
  return { width, height, bytes };
}

/** One tile out of each block. */
export function dungeonOverview(dungeon: Dungeon): Overview {
  const block = blockSide(dungeon.tiles.length);
  const [width, height] = [Math.ceil(dungeon.width / block), Math.ceil(dungeon.height / block)];
  const bytes = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) bytes[y * width + x] = dungeon.tiles[(y * dungeon.width + x) * block];
  }
  return { width, height, bytes };
}
