import * as fs from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { Refusal } from '../../base/refusal';
import type { BytePieces, FileFacts, FileKind, Files, FolderEntry, WriteOptions } from '../files';
import { fillAtomically, writeAtomically } from './atomic-write';
import { whileHeld } from './held-files';
import { pathOnDisk } from './path-on-disk';
import { orRefuse, refusalOf } from './refusals';

/** The files on this computer's disks. */
export class NodeFiles implements Files {
  readonly root: string | undefined;

  constructor(root?: string) {
    this.root = root && orRefuse('open', root, () => realPath(root));
  }

  resolve(path: string): string {
    const real = orRefuse('open', path, () => followLinks(resolve(this.root ?? '', path)));
    if (this.root && !isInside(this.root, real)) {
      throw new Refusal(`${path} leads outside ${this.root}, the folder that Beta Lab was started on.`);
    }
    return real;
  }

  stat(path: string): FileFacts | undefined {
    return this.at('read', path, (found) => factsOf(pathOnDisk(found)));
  }

  list(folder: string): FolderEntry[] {
    return this.at('list', folder, (found) =>
      fs.readdirSync(pathOnDisk(found), { withFileTypes: true }).map((entry) => {
        const isLink = entry.isSymbolicLink();
        return {
          name: entry.name,
          kind: isLink ? this.kindBehind(join(found, entry.name)) : kindOf(entry),
          isLink,
        };
      }),
    );
  }

  read(path: string, mostMegabytes: number): Uint8Array | undefined {
    return this.at('read', path, (found) => {
      const size = sizeOfOrdinary(found);
      if (size === undefined) return undefined;
      if (size > mostMegabytes * 2 ** 20) throw new Error(`it is larger than ${mostMegabytes} MB`);
      return fs.readFileSync(pathOnDisk(found));
    });
  }

  readRange(path: string, start: number, end: number): Uint8Array {
    return this.at('read', path, (found) => {
      const bytes = new Uint8Array(Math.max(0, Math.min(end, sizeOfOrdinary(found) ?? 0) - start));
      const descriptor = fs.openSync(pathOnDisk(found), 'r');
      try {
        return bytes.subarray(0, fs.readSync(descriptor, bytes, 0, bytes.length, start));
      } finally {
        fs.closeSync(descriptor);
      }
    });
  }

  write(path: string, content: Uint8Array | string, options?: WriteOptions): void {
    this.at('write', path, (found) => writeAtomically(found, content, options));
  }

  async fill(path: string, produce: (temporary: string) => Promise<void>): Promise<void> {
    await this.at('write', path, (found) => fillAtomically(found, produce)).catch((error) => {
      throw refusalOf('write', path, error);
    });
  }

  async stream(temporary: string, pieces: BytePieces): Promise<void> {
    const { pipeline } = await import('node:stream/promises');
    // `r+` never brings back a file that was cleared away.
    const options = { flags: 'r+', highWaterMark: 2 ** 20 };
    await this.at('write', temporary, (found) => pipeline(pieces, fs.createWriteStream(found, options)));
  }

  makeFolder(path: string): void {
    this.at('create', path, (found) => fs.mkdirSync(found, { recursive: true }));
  }

  remove(path: string): void {
    this.at('remove', path, (found) => whileHeld(() => fs.rmSync(found, { force: true })));
  }

  watch(folder: string, onChange: () => void): () => void {
    try {
      const watcher = fs.watch(this.resolve(folder), { persistent: false }, onChange);
      watcher.on('error', () => watcher.close());
      return () => watcher.close();
    } catch {
      // Some network drives can't be watched. Their changes are found on focus, and before each save.
      return () => undefined;
    }
  }

  private at<Result>(verb: string, path: string, work: (found: string) => Result): Result {
    return orRefuse(verb, path, () => work(this.root ? this.resolve(path) : path));
  }

  private kindBehind(link: string): FileKind {
    try {
      return this.stat(link)?.kind ?? 'other';
    } catch {
      return 'other';
    }
  }
}

function kindOf(entry: { isFile(): boolean; isDirectory(): boolean }): FileKind {
  if (entry.isFile()) return 'file';
  return entry.isDirectory() ? 'folder' : 'other';
}

function factsOf(path: string | Buffer): FileFacts | undefined {
  const options = { bigint: true, throwIfNoEntry: false } as const;
  const stats = fs.statSync(path, options) ?? fs.lstatSync(path, options);
  return stats && { kind: kindOf(stats), size: Number(stats.size), identity: `${stats.dev}:${stats.ino}` };
}

/** Undefined if there is no such file. Reading a pipe or a device might never end. */
function sizeOfOrdinary(path: string): number | undefined {
  const stats = fs.statSync(pathOnDisk(path), { throwIfNoEntry: false });
  if (stats?.isFile() === false)
    throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
  return stats?.size;
}

export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}

function followLinks(path: string): string {
  if (fs.existsSync(path) || dirname(path) === path) return realPath(path);
  // Writing through such a link would create its target, wherever that is.
  if (fs.lstatSync(path, { throwIfNoEntry: false })) throw new Error('it is a link that leads nowhere');
  return join(followLinks(dirname(path)), basename(path));
}

function realPath(path: string): string {
  try {
    // It also gives each name the case that the disk has.
    return fs.realpathSync.native(path);
  } catch {
    // Windows can't tell it on RAM disks, and on some network and virtual drives.
    return fs.realpathSync(path);
  }
}
