import { backtracker } from './algorithms/backtracker';
import { binaryTree } from './algorithms/binary-tree';
import { Carver } from './algorithms/carver';
import { DEFAULT_ALGORITHM, type AlgorithmName } from './algorithms/catalogue';
import { division } from './algorithms/division';
import { eller } from './algorithms/eller';
import { huntAndKill } from './algorithms/hunt-and-kill';
import { kruskal } from './algorithms/kruskal';
import { prim } from './algorithms/prim';
import { sidewinder } from './algorithms/sidewinder';
import { wilson } from './algorithms/wilson';
import { Maze, Tile } from './maze';
import type { OnProgress } from './progress';
import { Random } from './random';
import { Recorder, type Film } from './recorder';
import { checkSize, MAZE_SIZES, type Size } from './size';

const CARVE: Record<AlgorithmName, (carver: Carver) => void> = {
  backtracker,
  prim,
  kruskal,
  wilson,
  eller,
  'hunt-and-kill': huntAndKill,
  sidewinder,
  'binary-tree': binaryTree,
  division,
};

/** The same recipe always gives the same maze. */
export interface MazeRecipe extends Size {
  seed: number;
  algorithm?: AlgorithmName;
}

export interface GenerateOptions {
  /** `Maze.byteLength` zeros to build the maze in. */
  buffer?: ArrayBufferLike;
  onProgress?: OnProgress;
}

/** A perfect maze. Refuses a size that `MAZE_SIZES` does not allow. */
export function generateMaze(recipe: MazeRecipe, { buffer, onProgress }: GenerateOptions = {}): Maze {
  const maze = Maze.walled(checkSize(MAZE_SIZES, recipe.width, recipe.height), buffer);
  CARVE[recipe.algorithm ?? DEFAULT_ALGORITHM](
    new Carver(maze, new Random(recipe.seed), undefined, onProgress),
  );
  return maze;
}

/** The making of the maze that `generateMaze` gives. */
export function filmGeneration({ width, height, seed, algorithm = DEFAULT_ALGORITHM }: MazeRecipe): Film {
  const maze = Maze.walled(checkSize(MAZE_SIZES, width, height));
  const start = new Uint8Array(width * height);
  if (algorithm === 'division') {
    for (let y = 1; y < height - 1; y++) start.fill(Tile.Floor, y * width + 1, (y + 1) * width - 1);
  }
  start[1] = start[start.length - 2] = Tile.Floor;

  const recorder = new Recorder(maze, start);
  CARVE[algorithm](new Carver(maze, new Random(seed), recorder, undefined));
  // A maze of one room has no passage whose carving would show it.
  recorder.paintRoom(maze.firstRoom, Tile.Floor);
  return recorder.finish();
}
