// Checks a file, and keeps what the Studio needs to draw it. A task for a worker thread.
import { Tile } from '../maze';
import type { Size } from '../size';
import type { DrawingFinding } from './findings';
import { WALL, type Grid } from './grid';
import { ON_PATH, REACHED, SWEPT } from './paths';
import { verifyMazes } from './verify';

const MOST_SHOWN = 200;
const MOST_OF_A_KIND = 50;

export interface CheckedMaze extends Size {
  firstLine: number;
  lastLine: number;
  valid: boolean;
  /** A `Tile` each, row after row. `Active` is an open tile that no opening leads to. */
  tiles: Uint8Array;
  findings: DrawingFinding[];
}

export interface CheckedFile {
  name: string;
  open: string;
  /** Of a file with more than 200, those that are not valid are kept first. */
  mazes: CheckedMaze[];
  mazeCount: number;
  validCount: number;
}

export function run({ name, bytes, open }: { name: string; bytes: Uint8Array; open: string }): CheckedFile {
  const [valid, invalid]: CheckedMaze[][] = [[], []];
  let [mazeCount, validCount] = [0, 0];
  for (const { maze, grid, findings } of verifyMazes(bytes, {
    file: name,
    open,
    mostOfAKind: MOST_OF_A_KIND,
  })) {
    if (!maze || !grid) continue;
    mazeCount++;
    if (maze.valid) validCount++;
    const kept = maze.valid ? valid : invalid;
    if (kept.length < MOST_SHOWN)
      kept.push({ ...maze, width: grid.width, height: grid.height, tiles: tilesOf(grid), findings });
  }
  const mazes = [...invalid, ...valid].slice(0, MOST_SHOWN).sort((a, b) => a.firstLine - b.firstLine);
  return { name, open, mazes, mazeCount, validCount };
}

function tilesOf({ tiles }: Grid): Uint8Array {
  return tiles.map((marks) => {
    if (marks === WALL) return Tile.Wall;
    if (marks & ON_PATH) return Tile.Solution;
    return marks & SWEPT && !(marks & REACHED) ? Tile.Active : Tile.Floor;
  });
}
