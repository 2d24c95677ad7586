import { z } from 'zod';
import type { AlgorithmName } from '../tiles/algorithms/catalogue';
import type { AdventureState } from '../tiles/dungeon/adventure';
import type { DungeonCensus } from '../tiles/dungeon/census';
import type { Form } from '../tiles/forms/options';
import type { Tile as MazeTile } from '../tiles/maze';
import type { Box, Size } from '../tiles/size';
import type { MazeStatistics } from '../tiles/statistics';
import type { CheckedFile, CheckedMaze } from '../tiles/verifier/illustrate';
import { call } from './call';

export type {
  AdventureState,
  AlgorithmName,
  Box,
  CheckedFile,
  CheckedMaze,
  DungeonCensus,
  Form,
  MazeStatistics,
};

/** The bytes of a maze's patches and films. */
export const Tile: typeof MazeTile = { Wall: 0, Floor: 1, Solution: 2, Active: 3 };
/** A byte of a dungeon's patch is its character, with this bit if it is in the light. 0 is darkness. */
export const LIT = 0x80;
/** A byte of a maze's overview is its distance from the entrance, from 1 to `FARTHEST`, with this bit on the solution. */
export const OVERVIEW_SOLUTION = 0x80;
export const FARTHEST = 0x7f;
/** Films hold every tile, so only mazes up to this many can be watched. */
export const MOST_FILMED_TILES = 1001 * 1001;
export const MOST_CHECKED_MEGABYTES = 20;

// Sizes are checked by the generators, whose messages say what is allowed.
const size = { width: z.number(), height: z.number() };
const seed = z.int().min(0).max(0xffff_ffff);
const recipe = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('maze'), ...size, seed, algorithm: z.string() }),
  z.object({ kind: z.literal('dungeon'), ...size, seed }),
  z.object({ kind: z.literal('memory') }),
]);
const board = z.int();
const coordinate = z
  .int()
  .min(-1)
  .max(2 ** 16);
const patchSide = z.int().min(1).max(256);
const box = z.object({ left: coordinate, top: coordinate, width: patchSide, height: patchSide });
const form = z.object({
  format: z.enum(['txt', 'bmp', 'png', 'svg']),
  style: z.enum(['text', 'blocks', 'pipes', 'compact']),
  encoding: z.enum(['utf8', 'cp866']),
  scale: z.int().min(1).max(1000),
  withSolution: z.boolean(),
});

export type Recipe = z.infer<typeof recipe>;

/** A whole board at low resolution. */
export interface Overview extends Size {
  bytes: Uint8Array;
}

interface BoardBase extends Size {
  id: number;
  title: string;
  overview: Overview;
}

export interface MazeBoard extends BoardBase {
  kind: 'maze';
  statistics: MazeStatistics;
  /** Absent for the maze in the Beta's memory, which the Studio did not generate. */
  milliseconds?: number;
}

export interface DungeonBoard extends BoardBase {
  kind: 'dungeon';
  census: DungeonCensus;
}

/** A maze or dungeon that main holds. The renderer fetches the parts in sight as patches. */
export type Board = MazeBoard | DungeonBoard;

/** As `Film` in tiles/recorder.ts, with the bytes of each array. */
export interface PackedFilm {
  start: Uint8Array;
  changes: Uint8Array;
  stepEnds: Uint8Array;
}

/** Null answers a request that was cancelled, or whose board has been replaced. */
export const tilesCalls = {
  algorithms: call(z.void()).returns<{ name: AlgorithmName; title: string; summary: string }[]>(),
  /** Replaces the boards, once all of the new ones are ready. */
  build: call(z.array(recipe).min(1).max(2)).returns<Board[] | null>(),
  /** What is on show, for a page that was loaded again. A game that was on has ended. */
  current: call(z.void()).returns<{ boards: Board[]; recipes: Recipe[]; checked: CheckedFile | null }>(),
  /** Checks a program's text mazes, in place of the boards. Without `source`, it checks the same text again. */
  check: call(
    z.object({
      source: z
        .union([
          z.object({ path: z.string() }),
          z.object({ name: z.string().max(300), bytes: z.instanceof(Uint8Array) }),
        ])
        .optional(),
      open: z.string().max(40),
    }),
  ).returns<CheckedFile | null>(),
  film: call(z.object({ board, subject: z.enum(['generation', 'solving']) })).returns<PackedFilm | null>(),
  save: call(z.object({ board, path: z.string(), form })).returns<true | null>(),
  /** Ends whatever is being built, filmed or saved. */
  cancel: call(z.void()),

  /** The tiles of a box, row after row. A maze's box starts at an even column, and lies inside it. */
  patch: call(z.object({ board, box })).returns<Uint8Array | null>(),
  /** The open sides of a maze's room, as bits from north clockwise. */
  sidesOf: call(z.object({ board, column: z.int().min(0), row: z.int().min(0) })).returns<number | null>(),
  /** While a game is on, the dungeon's patches show only what the player has seen. */
  setPlaying: call(z.object({ board, isPlaying: z.boolean() })).returns<AdventureState | null>(),
  move: call(z.object({ board, direction: z.int().min(0).max(3) })).returns<AdventureState | null>(),
};

export interface TilesEvents {
  /** The share done of the work in hand, from 0 to 1. */
  tilesProgress: { share: number };
}
