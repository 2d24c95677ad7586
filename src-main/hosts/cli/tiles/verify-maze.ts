import { Refusal } from '../../../base/refusal';
import { batchesOf, describeMaze, isValid, jsonReport, type Batch } from '../../../tiles/verifier/report';
import { MOST_FILE_MEGABYTES, verifyMazes } from '../../../tiles/verifier/verify';
import { kindAt } from '../../../workspace/read-text';
import { ExitCode } from '../exit-code';
import { files } from '../files';
import { printDiagnostics } from '../output';
import { printPieces } from './drawing';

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
  if (kindAt(files, path) === 'other')
    throw new Refusal(`Can't read ${path}: it is not an ordinary file. Give - to read a pipe.`);
  return files.read(path, MOST_FILE_MEGABYTES) ?? new Uint8Array();
}

/** A student's program may print for ever. */
async function readInput(): Promise<Uint8Array> {
  const pieces: Buffer[] = [];
  let length = 0;
  for await (const piece of process.stdin) {
    length += piece.length;
    if (length > MOST_FILE_MEGABYTES * 2 ** 20)
      throw new Refusal(`Can't read standard input: it is larger than ${MOST_FILE_MEGABYTES} MB.`);
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}
