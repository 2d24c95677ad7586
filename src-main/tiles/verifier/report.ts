// What `verify-maze` prints, in pieces: the report on many tiny mazes is far longer than their file.
import type { DrawingFinding } from './findings';
import type { Verification, VerifiedMaze } from './verify';

const MOST_FINDINGS = 10_000;
const MAZES_A_PIECE = 1000;

/** Some mazes in a row, with their findings. */
export interface Batch {
  mazes: VerifiedMaze[];
  findings: DrawingFinding[];
}

/** Past the first ten thousand findings, only each maze's verdict is passed on. */
export function* batchesOf(verifications: Iterable<Verification>): Generator<Batch> {
  let batch: Batch = { mazes: [], findings: [] };
  let listed = 0;
  for (const { maze, findings } of verifications) {
    if (batch.mazes.length === MAZES_A_PIECE) {
      yield batch;
      batch = { mazes: [], findings: [] };
    }
    if (maze) batch.mazes.push(maze);
    if (listed < MOST_FINDINGS) batch.findings.push(...findings);
    listed += findings.length;
  }
  yield batch;
}

export function isValid({ mazes }: Batch): boolean {
  return mazes.length > 0 && mazes.every(({ valid }) => valid);
}

/** One object: `{ mazes, findings, valid }`. */
export function* jsonReport(batches: Iterable<Batch>): Generator<string> {
  const findings: DrawingFinding[] = [];
  let valid = true;
  let before = '{"mazes":[';
  for (const batch of batches) {
    yield before + JSON.stringify(batch.mazes).slice(1, -1);
    before = ',';
    findings.push(...batch.findings);
    valid &&= isValid(batch);
  }
  yield `],"findings":${JSON.stringify(findings)},"valid":${valid}}\n`;
}

export function describeMaze({ firstLine, lastLine, width, height, valid }: VerifiedMaze): string {
  const subject = width === undefined ? 'drawing' : `${width}×${height} maze`;
  return `the ${subject} at lines ${firstLine}-${lastLine} is ${valid ? 'valid' : 'not valid'}`;
}
