import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { isRefusal, Refusal } from '../base/refusal';
import { decodeText } from './text-files';
import type { DecodedText } from './text-files';

const MOST_TEXT_MEGABYTES = 16;

const REASONS: Record<string, string> = {
  EACCES: 'you have no permission for it or its folder',
  EBUSY: 'another program is using it',
  EDQUOT: 'your disk quota is used up',
  EEXIST: 'a file of that name is already there',
  EFBIG: 'it is larger than the disk allows',
  EISDIR: 'it is a folder',
  ELOOP: 'its links form a loop',
  ENAMETOOLONG: 'its name is too long',
  ENOENT: 'there is no such file or folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'a part of its path is not a folder',
  EPERM: 'it or its folder is read-only or locked',
  EROFS: 'its folder is read-only',
};

/** Runs file operations, and turns a failure into a refusal such as "Can't write a.asm: the disk is full." */
export function orRefuse<Result>(verb: string, path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (isRefusal(error)) throw error;
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Refusal(`Can't ${verb} ${path}: ${REASONS[code] ?? message}.`);
  }
}

export function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

/** Undefined if there is no such file. Any other trouble is a refusal. */
export function readTextFile(
  path: string,
  mostMegabytes: number = MOST_TEXT_MEGABYTES,
): DecodedText | undefined {
  return orRefuse('read', path, () => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return undefined;
    // Reading a pipe or a device might never end.
    if (!stats.isFile()) throw new Error(stats.isDirectory() ? REASONS.EISDIR : 'it is not an ordinary file');
    if (stats.size > mostMegabytes * 2 ** 20) throw new Error(`it is larger than ${mostMegabytes} MB`);
    return decodeText(readFileSync(path), path);
  });
}

/** The arguments of `assemble` for a file on disk. Refuses if that file itself can't be read. */
export function sourceOnDisk(path: string): {
  mainFile: string;
  readSource: (name: string) => string | undefined;
} {
  const mainFile = basename(path);
  const main = readTextFile(path);
  if (!main) throw new Refusal(`Can't read ${path}: ${REASONS.ENOENT}.`);
  return {
    mainFile,
    readSource: (name) => (name === mainFile ? main : readTextFile(resolve(dirname(path), name)))?.text,
  };
}
