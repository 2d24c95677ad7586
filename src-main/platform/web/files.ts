import { basename, dirname, resolve } from 'pathe';
import { Refusal } from '../../base/refusal';
import type { BytePieces, FileFacts, Files, FolderEntry } from '../files';

/** A file's bytes, a file that the browser holds until it is read, or null for a folder. */
export type FileOrFolder = Uint8Array | Blob | null;
/** By absolute path. */
export type Tree = Map<string, FileOrFolder>;
/** Passes a change on to wherever the path is kept, or refuses it. Undefined stands for a removal. */
export type Keep = (path: string, item: FileOrFolder | undefined) => void;

const TEMPORARY_FOLDER = '/.temporary';

export const isUnder = (folder: string, path: string): boolean =>
  path === folder || path.startsWith(`${folder}/`);

/** Files in a worker's memory, which answer at once. `keep` makes them last. */
export class WebFiles implements Files {
  readonly root = undefined;
  /** Grows with every change. */
  revision = 0;
  private readonly watchers = new Set<{ folder: string; onChange(): void }>();

  /** @param home Where relative paths start. */
  constructor(
    readonly tree: Tree,
    private readonly home: string,
    private readonly keep: Keep,
  ) {
    tree.set('/', null).set(home, null);
  }

  resolve(path: string): string {
    return resolve(this.home, path);
  }

  stat(path: string): FileFacts | undefined {
    const identity = this.resolve(path);
    const item = this.tree.get(identity);
    return item === undefined
      ? undefined
      : { kind: item ? 'file' : 'folder', size: item ? sizeOf(item) : 0, identity };
  }

  list(folder: string): FolderEntry[] {
    const parent = this.resolve(folder);
    if (this.tree.get(parent) !== null) throw new Refusal(`Can't list ${folder}: there is no such folder.`);
    const prefix = parent === '/' ? parent : `${parent}/`;
    return [...this.tree]
      .filter(([path]) => path !== parent && path.startsWith(prefix) && !path.includes('/', prefix.length))
      .map(([path, item]) => ({ name: basename(path), kind: item ? 'file' : 'folder', isLink: false }));
  }

  read(path: string, mostMegabytes: number): Uint8Array | undefined {
    const size = this.stat(path)?.size;
    if (size === undefined) return undefined;
    if (size > mostMegabytes * 2 ** 20)
      throw new Refusal(`Can't read ${path}: it is larger than ${mostMegabytes} MB.`);
    return this.readRange(path, 0, size);
  }

  readRange(path: string, start: number, end: number): Uint8Array {
    const item = this.tree.get(this.resolve(path));
    if (!item)
      throw new Refusal(`Can't read ${path}: ${item === null ? 'it is a folder' : 'there is no such file'}.`);
    if (item instanceof Uint8Array) return item.slice(start, end);
    try {
      return new Uint8Array(new FileReaderSync().readAsArrayBuffer(item.slice(start, end)));
    } catch {
      throw new Refusal(`Can't read ${path}: it has changed or gone since it was chosen.`);
    }
  }

  write(path: string, content: Uint8Array | Blob | string): void {
    const target = this.resolve(path);
    if (this.tree.get(target) === null) throw new Refusal(`Can't write ${path}: it is a folder.`);
    if (this.tree.get(dirname(target)) !== null)
      throw new Refusal(`Can't write ${path}: there is no such folder.`);
    this.change(target, typeof content === 'string' ? new TextEncoder().encode(content) : content.slice());
  }

  async fill(path: string, produce: (temporary: string) => Promise<void>): Promise<void> {
    const temporary = `${TEMPORARY_FOLDER}/${this.revision}`;
    this.put(temporary, new Uint8Array());
    try {
      await produce(temporary);
      this.write(path, this.tree.get(temporary) ?? '');
    } finally {
      this.put(temporary, undefined);
    }
  }

  async stream(temporary: string, pieces: BytePieces): Promise<void> {
    // The browser may keep a blob on disk, so a huge export need not fit in memory.
    const parts: Blob[] = [];
    for await (const piece of pieces) parts.push(new Blob([piece as Uint8Array<ArrayBuffer>]));
    this.put(temporary, new Blob(parts));
  }

  makeFolder(path: string): void {
    const folder = this.resolve(path);
    const item = this.tree.get(folder);
    if (item) throw new Refusal(`Can't create ${path}: a file of that name is already there.`);
    if (item === null) return;
    this.makeFolder(dirname(folder));
    this.change(folder, null);
  }

  /** A folder goes with all that is in it. */
  remove(path: string): void {
    const target = this.resolve(path);
    for (const other of [...this.tree.keys()].reverse())
      if (isUnder(target, other)) this.change(other, undefined);
  }

  watch(folder: string, onChange: () => void): () => void {
    const watcher = { folder: this.resolve(folder), onChange };
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** Takes note of what came about elsewhere, and so needs no keeping. */
  put(path: string, item: FileOrFolder | undefined): void {
    if (item !== undefined && !this.tree.has(dirname(path))) this.put(dirname(path), null);
    if (item === undefined) this.tree.delete(path);
    else this.tree.set(path, item);
    this.revision++;
    for (const { folder, onChange } of this.watchers) if (folder === dirname(path)) onChange();
  }

  private change(path: string, item: FileOrFolder | undefined): void {
    this.keep(path, item);
    this.put(path, item);
  }
}

function sizeOf(content: Uint8Array | Blob): number {
  return content instanceof Blob ? content.size : content.length;
}
