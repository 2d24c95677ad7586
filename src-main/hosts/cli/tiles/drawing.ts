// What the commands for tile mazes have in common.
import { once } from 'node:events';
import type { BytePieces } from '../../../platform/files';

export interface DrawingOptions {
  seed?: number;
  output?: string;
  scale: number;
  json?: boolean;
}

/** A seed that we choose is told, so that the drawing can be had again. */
export function seedFor({ seed, json }: DrawingOptions): number {
  if (seed !== undefined) return seed >>> 0;
  const chosen = Math.floor(Math.random() * 2 ** 32);
  if (!json) console.error(`seed ${chosen}`);
  return chosen;
}

export async function printPieces(pieces: BytePieces | Iterable<string>): Promise<void> {
  for await (const piece of pieces) if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
}

/** Streams to the file, or else to standard output. */
export async function deliver(pieces: BytePieces, path: string | undefined): Promise<void> {
  if (path === undefined) return printPieces(pieces);
  const [{ fillOutput }, { files }] = await Promise.all([
    import('../../../workspace/outputs'),
    import('../files'),
  ]);
  await fillOutput(files, path, (temporary) => files.stream(temporary, pieces));
}
