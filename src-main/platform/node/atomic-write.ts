// Leaves either a file's old content or all of the new, and keeps its mode and the links to it.
// `write-file-atomic` and `atomically` ignore a short write, so on a full disk they would put a cut file in its place.
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import type { WriteOptions } from '../files';
import { whileHeld } from './held-files';

const TEMPORARY_NAME = /^\.betalab-[0-9a-z]+\.tmp$/;
/** A temporary file that nothing has written to for so long belongs to no running program. */
const ABANDONED_MILLISECONDS = 10 * 60_000;

export function writeAtomically(
  path: string,
  content: string | Uint8Array,
  { isDerived }: WriteOptions = {},
): void {
  // A device or a pipe, such as /dev/stdout, must not be replaced.
  if (isSpecial(path)) return fs.writeFileSync(path, content);
  const { target, temporary, mode } = makeTemporary(path);
  try {
    const descriptor = fs.openSync(temporary, 'r+');
    try {
      // The umask may have narrowed it.
      if (mode !== undefined) fs.fchmodSync(descriptor, mode);
      fs.writeFileSync(descriptor, content);
      if (!isDerived) fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    whileHeld(() => fs.renameSync(temporary, target));
  } finally {
    discard(temporary);
  }
}

/** Lets `produce` write an empty file beside `path`, for as long as that takes, and then puts it in place. */
export async function fillAtomically(
  path: string,
  produce: (temporary: string) => Promise<void>,
): Promise<void> {
  if (isSpecial(path)) throw new Error('it is not an ordinary file');
  const { target, temporary } = makeTemporary(path);
  const onExit = (): void => discard(temporary);
  process.once('exit', onExit);
  try {
    discardAbandoned(dirname(temporary));
    await produce(temporary);
    whileHeld(() => fs.renameSync(temporary, target));
  } finally {
    process.off('exit', onExit);
    discard(temporary);
  }
}

function isSpecial(path: string): boolean {
  return fs.statSync(path, { throwIfNoEntry: false })?.isFile() === false;
}

/** An empty file that is never more open than the one it will replace. */
function makeTemporary(path: string): { target: string; temporary: string; mode: number | undefined } {
  const existing = fs.statSync(path, { throwIfNoEntry: false });
  if (existing) fs.accessSync(path, fs.constants.W_OK);
  const target = existing ? fs.realpathSync(path) : path;
  const temporary = join(dirname(target), `.betalab-${Math.random().toString(36).slice(2)}.tmp`);
  fs.writeFileSync(temporary, '', { flag: 'wx', mode: existing?.mode });
  return { target, temporary, mode: existing?.mode };
}

function discard(temporary: string): void {
  try {
    whileHeld(() => fs.rmSync(temporary, { force: true }));
  } catch {
    // It must not hide why the write failed.
  }
}

/** A program that is killed outright, as all are on Windows, can't clear up after itself. */
function discardAbandoned(folder: string): void {
  for (const name of fs.readdirSync(folder).filter((other) => TEMPORARY_NAME.test(other))) {
    const stats = fs.statSync(join(folder, name), { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > ABANDONED_MILLISECONDS) discard(join(folder, name));
  }
}
