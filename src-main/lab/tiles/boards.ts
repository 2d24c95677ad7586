import { Refusal } from '../../base/refusal';
import { mazeBytes } from '../../maze/decode';
import { locateMaze } from '../../maze/layout';
import type { DungeonBoard, MazeBoard, Recipe } from '../../protocol/tiles';
import { ALGORITHM_NAMES, ALGORITHMS } from '../../tiles/algorithms/catalogue';
import type { Adventure } from '../../tiles/dungeon/adventure';
import type { Dungeon } from '../../tiles/dungeon/dungeon';
import type { DungeonRecipe } from '../../tiles/dungeon/generate';
import { mazeFromMemory } from '../../maze/tile-maze';
import type { MazeRecipe } from '../../tiles/generate';
import { Maze } from '../../tiles/maze';
import type { OnProgress } from '../../tiles/progress';
import { checkSize, DUNGEON_SIZES, MAZE_SIZES } from '../../tiles/size';
import { measure } from '../../tiles/statistics';
import type { LabContext } from '../context';
import { solveWithOverview } from './overview';

export interface HeldMaze {
  board: MazeBoard;
  maze: Maze;
  recipe?: MazeRecipe;
}

export interface HeldDungeon {
  board: DungeonBoard;
  dungeon: Dungeon;
  seed: number;
  adventure?: Adventure;
}

/** What the renderer is told of a board, and all that stays in main. */
export type HeldBoard = HeldMaze | HeldDungeon;

export interface Job {
  signal: AbortSignal;
  onProgress: OnProgress;
}

let lastId = 0;

export async function buildBoard(context: LabContext, recipe: Recipe, job: Job): Promise<HeldBoard> {
  if (recipe.kind === 'memory') return readMemory(context);
  if (recipe.kind === 'dungeon') return buildDungeon(context, recipe, job);
  const algorithm = ALGORITHM_NAMES.find((name) => name === recipe.algorithm);
  if (!algorithm) throw new Refusal(`There is no algorithm named ${recipe.algorithm}.`);
  return buildMaze(context, { ...recipe, algorithm }, job);
}

async function buildMaze({ workers }: LabContext, recipe: Required<MazeRecipe>, job: Job): Promise<HeldMaze> {
  const size = checkSize(MAZE_SIZES, recipe.width, recipe.height);
  const input = { recipe, buffer: workers.sharedBuffer(Maze.byteLength(size)) };
  const { buffer, ...built } = await workers.run('buildMaze', input, job);
  const { title } = ALGORITHMS[recipe.algorithm];
  return {
    board: { kind: 'maze', id: ++lastId, title, ...size, ...built },
    maze: new Maze(size, buffer),
    recipe,
  };
}

async function buildDungeon({ workers }: LabContext, recipe: DungeonRecipe, job: Job): Promise<HeldDungeon> {
  const size = checkSize(DUNGEON_SIZES, recipe.width, recipe.height);
  const input = { recipe, buffer: workers.sharedBuffer(size.width * size.height) };
  const { buffer, ...built } = await workers.run('buildDungeon', input, job);
  return {
    board: { kind: 'dungeon', id: ++lastId, title: 'Dungeon', ...size, ...built },
    dungeon: { ...size, tiles: new Uint8Array(buffer) },
    seed: recipe.seed,
  };
}

function readMemory({ session }: LabContext): HeldMaze {
  const location = session.isLoaded && locateMaze(session.machine.program.labels);
  if (!location) {
    throw new Refusal(
      "There is no maze in the Beta's memory. Open the maze assignment in the Lab, and run it.",
    );
  }
  const maze = mazeFromMemory(mazeBytes(session.machine.bytes, location.mazeAddress));
  const overview = solveWithOverview(maze);
  const { width, height } = maze;
  const title = "The Beta's maze";
  return {
    board: { kind: 'maze', id: ++lastId, title, width, height, overview, statistics: measure(maze) },
    maze,
  };
}
