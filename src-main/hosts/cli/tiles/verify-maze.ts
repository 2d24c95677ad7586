import { readFileSync, statSync } from 'node:fs';
import { Refusal } from '../../../base/refusal';
import { batchesOf, describeMaze, isValid, jsonReport, type Batch } from '../../../tiles/verifier/report';
import { MOST_FILE_BYTES, verifyMazes } from '../../../tiles/verifier/verify';
import { orRefuse } from '../../../workspace/files';
import { ExitCode } from '../exit-code';
import { printDiagnostics } from '../output';
import { printPieces } from './drawing';

const TOO_LARGE = `it is larger than ${MOST_FILE_BYTES / 1e6} MB`;

export async function verifyMaze(
  file: string,
  { open, json }: { open?: string; json?: boolean },
): Promise<void> {
  const name = file === '-' ? 'stdin' : file;
  const bytes = file === '-' ? await readInput() : readFile(file);
  function* batches(): Generator<Batch> {
    for (const batch of batchesOf(verifyMazes(bytes, { file: name, open }))) {
      if (!isValid(batch)) process.exitCode = ExitCode.Wrong;
      yield batch;
    }
  }
  function* text(): Generator<string> {
    for (const { mazes, findings } of batches()) {
      printDiagnostics(findings);
      yield mazes.map((maze) => `${name}: ${describeMaze(maze)}\n`).join('');
    }
  }
  await printPieces(json ? jsonReport(batches()) : text());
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
