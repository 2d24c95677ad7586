import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { findDrawings } from './drawings';
import { Findings, type MazeFinding } from './findings';
import { checkProperties, mustVary } from './properties';
import { readPipes } from './read-pipes';
import { readTiles } from './read-tiles';

/** Enough for the largest maze as `#` text, and about the longest string that the engine can hold. */
export const MOST_FILE_BYTES = 500e6;

export interface VerifiedMaze {
  firstLine: number;
  lastLine: number;
  /** Absent if the drawing is no rectangle of tiles. */
  width?: number;
  height?: number;
  valid: boolean;
}

export interface Verification {
  /** There is a maze, and no finding is an error. */
  valid: boolean;
  findings: MazeFinding[];
  mazes: VerifiedMaze[];
}

/** Checks every maze that a file draws. `alsoOpen` has any further characters that stand for open tiles. */
export function verifyMazes(bytes: Uint8Array, file: string, alsoOpen: string = ''): Verification {
  const drawings = findDrawings(new TextDecoder(encodingOf(bytes)).decode(bytes));
  if (drawings.length === 0) {
    const findings = new Findings(file);
    findings.add(
      'no-maze',
      { line: 1, column: 1 },
      'no maze is drawn in this file.',
      'Give it as text: walls and spaces, or pipes.',
    );
    return { valid: false, findings: findings.list(), mazes: [] };
  }

  const firstLineByDigest = new Map<string, number>();
  const results = drawings.map((drawing) => {
    const { firstLine, lines } = drawing;
    const findings = new Findings(file);
    const grid = drawing.walls ? readTiles(drawing, alsoOpen, findings) : readPipes(drawing, findings);
    if (grid && drawings.length > 1 && mustVary(grid)) {
      // Goes by the text, since a program may well show one maze again with its solution.
      const digest = createHash('sha256').update(lines.join('\n')).digest('hex');
      const twin = firstLineByDigest.get(digest);
      if (twin)
        findings.add('not-random', grid.positionOf(0), `this maze is the same as the one at line ${twin}.`);
      else firstLineByDigest.set(digest, firstLine);
    }
    if (grid) checkProperties(grid, findings);
    const list = findings.list();
    const valid = list.every(({ severity }) => severity !== 'error');
    return {
      list,
      maze: {
        firstLine,
        lastLine: firstLine + lines.length - 1,
        width: grid?.width,
        height: grid?.height,
        valid,
      },
    };
  });
  const mazes = results.map(({ maze }) => maze);
  return { valid: mazes.every(({ valid }) => valid), findings: results.flatMap(({ list }) => list), mazes };
}

/** The assignment's own character set is CP866. Windows PowerShell redirects output to UTF-16. */
function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // A few CP866 pipes, such as ╚╗, happen to be valid UTF-8 too.
  const isAllPipes = bytes.every((byte) => byte <= 0x20 || (byte >= 0xb3 && byte <= 0xda));
  return isUtf8(bytes) && !isAllPipes ? 'utf-8' : 'ibm866';
}
