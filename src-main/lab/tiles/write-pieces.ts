import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Pieces } from '../../tiles/forms/files';

/** Fills a file that exists, and so never brings back one that was cleared away. */
export function writePieces(path: string, pieces: Pieces, signal?: AbortSignal): Promise<void> {
  return pipeline(pieces, createWriteStream(path, { flags: 'r+', highWaterMark: 2 ** 20 }), { signal });
}
