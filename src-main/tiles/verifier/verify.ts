import { findDrawings, type Drawing } from './drawings';
import { Findings, type DrawingFinding } from './findings';
import type { Grid } from './grid';
import { linesOf } from './lines';
import { checkProperties, mustVary } from './properties';
import { readPipes } from './read-pipes';
import { readTiles } from './read-tiles';

/** Enough for the largest maze as `#` text, and about the longest string that the engine can hold. */
export const MOST_FILE_MEGABYTES = 500;

export interface VerifiedMaze {
  firstLine: number;
  lastLine: number;
  /** Absent if the drawing is no rectangle of tiles. */
  width?: number;
  height?: number;
  valid: boolean;
}

/** Without `maze` and `grid`, it is the one finding of a file that draws no maze. */
export interface Verification {
  maze?: VerifiedMaze;
  /** With the marks of `checkPaths`. */
  grid?: Grid;
  findings: DrawingFinding[];
}

export interface VerifyOptions {
  /** The file's name, for the findings. */
  file: string;
  /** Further characters that stand for open tiles. */
  open?: string;
  /** How many findings of one code are listed for a maze. */
  mostOfAKind?: number;
}

/** Checks the mazes that a file draws, one at a time, so that a million of them need no more memory than one. */
export function* verifyMazes(bytes: Uint8Array, options: VerifyOptions): Generator<Verification> {
  const { file, open = '', mostOfAKind } = options;
  const drawings = findDrawings(linesOf(bytes));
  const firstLineByHash = new Map<number, number>();
  let drawing = drawings.next().value;
  if (!drawing) {
    const findings = new Findings(file);
    const remedy = 'Give it as text: walls and spaces, or pipes.';
    findings.add('no-maze', { line: 1, column: 1 }, 'no maze is drawn in this file.', remedy);
    yield { findings: findings.list() };
  }

  for (let next; drawing; drawing = next) {
    next = drawings.next().value;
    const firstLine = drawing.lines[0].number;
    const findings = new Findings(file, mostOfAKind);
    const grid = drawing.walls ? readTiles(drawing, open, findings) : readPipes(drawing, findings);
    if (grid.isSound && (next || firstLineByHash.size > 0) && mustVary(grid)) {
      const hash = hashOfDrawing(drawing);
      const twin = firstLineByHash.get(hash);
      if (twin)
        findings.add('not-random', grid.positionOf(0), `this maze is the same as the one at line ${twin}.`);
      else firstLineByHash.set(hash, firstLine);
    }
    if (grid.isSound) checkProperties(grid, findings);
    const list = findings.list();
    const maze = {
      firstLine,
      lastLine: firstLine + drawing.lines.length - 1,
      width: grid.isSound ? grid.width : undefined,
      height: grid.isSound ? grid.height : undefined,
      valid: list.every(({ severity }) => severity !== 'error'),
    };
    yield { maze, grid, findings: list };
  }
}

/** 53 bits of the text with its colours, since a program may well show one maze again with its solution. */
function hashOfDrawing({ lines }: Drawing): number {
  let [low, high] = [1, 2];
  for (const line of lines) {
    const text = line.printed.trim();
    for (let at = 0; at < text.length; at++) {
      low = Math.imul(low ^ (low >>> 15) ^ text.charCodeAt(at), 0x9e3779b1);
      high = Math.imul(high ^ (high >>> 13) ^ text.charCodeAt(at), 0x85ebca6b);
    }
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
