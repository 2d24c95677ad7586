// What the commands for tile mazes have in common.
import { once } from 'node:events';
import type { Pieces } from '../../../tiles/forms/files';

export interface DrawingOptions {
  seed?: number;
  output?: string;
  scale: number;
  json?: boolean;
}

const INTERRUPTED = 130;

/** A seed that we choose is told, so that the drawing can be had again. */
export function seedFor({ seed, json }: DrawingOptions): number {
  if (seed !== undefined) return seed >>> 0;
  const chosen = Math.floor(Math.random() * 2 ** 32);
  if (!json) console.error(`seed ${chosen}`);
  return chosen;
}

export async function printPieces(pieces: Pieces | Iterable<string>): Promise<void> {
  for await (const piece of pieces) if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
}

/** Streams to the file, or else to standard output. */
export async function deliver(pieces: Pieces, path: string | undefined): Promise<void> {
  if (path === undefined) return printPieces(pieces);
  const { writePieces } = await import('../../../lab/tiles/write-pieces');
  const { fillAtomically } = await import('../../../workspace/atomic-write');
  // Ctrl-C leaves no half-written file behind.
  const interruption = new AbortController();
  process.once('SIGINT', () => interruption.abort());
  try {
    await fillAtomically(path, (temporary) => writePieces(temporary, pieces, interruption.signal));
  } catch (error) {
    if (!interruption.signal.aborted) throw error;
    process.exit(INTERRUPTED);
  }
}
