import { accessSync, constants, createWriteStream, realpathSync, statSync, writeFileSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Pieces } from '../../tiles/forms/files';
import { orRefuse } from '../../workspace/files';

/** Lets `write` fill a file beside `path`, for as long as that takes. Only a whole file ever replaces the old one. */
export async function saveWhole(path: string, write: (temporary: string) => Promise<void>): Promise<void> {
  const { target, temporary } = orRefuse('write', path, () => makeTemporary(path));
  try {
    await write(temporary);
    await rename(temporary, target);
  } catch (error) {
    await rm(temporary, { force: true, maxRetries: 5 });
    orRefuse('write', path, () => {
      throw error;
    });
  }
}

function makeTemporary(path: string): { target: string; temporary: string } {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) throw new Error('it is not an ordinary file');
  if (existing) accessSync(path, constants.W_OK);
  const target = existing ? realpathSync(path) : path;
  const temporary = join(dirname(target), `.betalab-${Math.random().toString(36).slice(2)}.tmp`);
  writeFileSync(temporary, '', { flag: 'wx', mode: existing?.mode });
  return { target, temporary };
}

/** Fills a file that exists, and so never brings back one that was cleared away. */
export function writePieces(path: string, pieces: Pieces, signal?: AbortSignal): Promise<void> {
  return pipeline(pieces, createWriteStream(path, { flags: 'r+', highWaterMark: 2 ** 20 }), { signal });
}
