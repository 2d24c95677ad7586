import { readFileSync, statSync } from 'node:fs';
import { Refusal } from '../../../base/refusal';
import { MOST_FILE_BYTES, verifyMazes, type VerifiedMaze } from '../../../tiles/verifier/verify';
import { orRefuse } from '../../../workspace/files';
import { ExitCode } from '../exit-code';
import { printDiagnostics, printJson } from '../output';

const TOO_LARGE = `it is larger than ${MOST_FILE_BYTES / 1e6} MB`;

export async function verifyMaze(
  file: string,
  { open, json }: { open?: string; json?: boolean },
): Promise<void> {
  const name = file === '-' ? 'stdin' : file;
  const verification = verifyMazes(file === '-' ? await readInput() : readFile(file), name, open);
  if (json) {
    printJson(verification);
  } else {
    printDiagnostics(verification.findings);
    for (const maze of verification.mazes) console.log(`${name}: ${describe(maze)}`);
  }
  if (!verification.valid) process.exitCode = ExitCode.Wrong;
}

function describe({ firstLine, lastLine, width, height, valid }: VerifiedMaze): string {
  const subject = width === undefined ? 'drawing' : `${width}×${height} maze`;
  return `the ${subject} at lines ${firstLine}-${lastLine} is ${valid ? 'valid' : 'not valid'}`;
}

function readFile(path: string): Uint8Array {
  return orRefuse('read', path, () => {
    const stats = statSync(path);
    if (!stats.isFile())
      throw new Error(
        stats.isDirectory() ? 'it is a folder' : 'it is not an ordinary file. Give - to read a pipe',
      );
    if (stats.size > MOST_FILE_BYTES) throw new Error(TOO_LARGE);
    return readFileSync(path);
  });
}

/** A student's program may print for ever. */
async function readInput(): Promise<Uint8Array> {
  const pieces: Buffer[] = [];
  let length = 0;
  for await (const piece of process.stdin) {
    length += piece.length;
    if (length > MOST_FILE_BYTES) throw new Refusal(`Can't read standard input: ${TOO_LARGE}.`);
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}
