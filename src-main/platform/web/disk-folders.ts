// Real folders, where the browser allows them. Each is mirrored among the worker's files, and changes are written through.
import { basename, dirname, extname, relative } from 'pathe';
import { Refusal } from '../../base/refusal';
import type { Database } from './database';
import { isUnder } from './files';
import type { FileOrFolder, WebFiles } from './files';

const MOST_ENTRIES = 5000;
/** A smaller file is read at once, as the browser's hold on it ends when another program changes it. */
const MOST_COPIED_BYTES = 2 ** 18;

/** Chromium's addition to the standard. */
type Handle = FileSystemDirectoryHandle & {
  queryPermission?(options: { mode: 'readwrite' }): Promise<PermissionState>;
};

export class DiskFolders {
  /** By path: those that this page has leave to use. */
  private readonly opened = new Map<string, Handle>();
  /** By path: the time and size of each file as it was last read or written. Empty for a folder. */
  private readonly stamps = new Map<string, string>();
  private readonly unwritten = new Map<string, number>();
  private queue: Promise<unknown> = Promise.resolve();

  /** @param top The folder in which they appear. */
  constructor(
    private readonly top: string,
    private readonly files: WebFiles,
    private readonly database: Database,
    private readonly onFailure: (message: string) => void,
  ) {}

  /** Opens again those of earlier visits that the browser still allows. */
  async reopen(): Promise<void> {
    for (const handle of this.database.contents.folders.values() as Iterable<Handle>) {
      if ((await handle.queryPermission?.({ mode: 'readwrite' })) === 'granted')
        await this.open(handle).catch(() => undefined);
    }
  }

  /** Answers with its path, which is the same at every visit, so that its drafts and breakpoints are found again. */
  async open(handle: Handle): Promise<string> {
    const known = this.database.contents.folders;
    let path = `${this.top}/${handle.name}`;
    for (let number = 2; known.has(path) && !(await known.get(path)?.isSameEntry(handle)); number++)
      path = `${this.top}/${handle.name} ${number}`;
    await this.inTurn(() => this.scan(path, handle));
    this.opened.set(path, handle);
    known.set(path, handle);
    this.database.set('folders', path, handle);
    return path;
  }

  /** Takes in what other programs have done. */
  async rescan(): Promise<void> {
    for (const [path, handle] of this.opened)
      await this.inTurn(() => this.scan(path, handle)).catch(() => undefined);
  }

  keep(path: string, item: FileOrFolder | undefined): void {
    const [folder, handle] = [...this.opened].find(([other]) => isUnder(other, dirname(path))) ?? [];
    if (!folder || !handle)
      throw new Refusal(`Can't write ${path}: open its folder again first, with File, Open folder.`);
    const count = (change: number): void =>
      void this.unwritten.set(path, (this.unwritten.get(path) ?? 0) + change);
    count(1);
    this.inTurn(() => this.write(handle, folder, path, item))
      .catch((error: Error) =>
        this.onFailure(`${basename(path)} could not be written to your disk. ${error.message}`),
      )
      .finally(() => count(-1));
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async scan(top: string, handle: Handle): Promise<void> {
    const found = new Map<string, File | null>([[top, null]]);
    const folders: [string, FileSystemDirectoryHandle][] = [[top, handle]];
    for (const [folder, directory] of folders) {
      for await (const [name, entry] of directory) {
        if (entry.kind === 'directory' && name.startsWith('.')) continue;
        if (entry.kind === 'directory') folders.push([`${folder}/${name}`, entry]);
        found.set(`${folder}/${name}`, entry.kind === 'file' ? await entry.getFile() : null);
        if (found.size > MOST_ENTRIES)
          throw new Refusal(
            `${handle.name} holds more than ${MOST_ENTRIES} files. Choose the project's own folder.`,
          );
      }
    }
    const paths = new Set([...found.keys(), ...[...this.stamps.keys()].filter((path) => isUnder(top, path))]);
    for (const path of paths) {
      const file = found.get(path);
      if (stampOf(file) === this.stamps.get(path)) continue;
      const item = file && file.size <= MOST_COPIED_BYTES ? new Uint8Array(await file.arrayBuffer()) : file;
      if (this.unwritten.get(path)) continue;
      this.noteStamp(path, file);
      this.files.put(path, item);
    }
  }

  private async write(
    handle: Handle,
    top: string,
    path: string,
    item: FileOrFolder | undefined,
  ): Promise<void> {
    let directory: FileSystemDirectoryHandle = handle;
    for (const name of relative(top, item === null ? path : dirname(path))
      .split('/')
      .filter(Boolean))
      directory = await directory.getDirectoryHandle(name, { create: true });
    if (item === null) return this.noteStamp(path, null);

    const before = await directory.getFileHandle(basename(path)).then(
      (file) => file.getFile(),
      () => undefined,
    );
    const isChanged = before !== undefined && stampOf(before) !== this.stamps.get(path);
    if (item === undefined)
      return void (before && !isChanged && (await directory.removeEntry(basename(path))));
    const name = isChanged
      ? `${basename(path, extname(path))} (${Date.now()})${extname(path)}`
      : basename(path);
    const file = await directory.getFileHandle(name, { create: true });
    // The browser writes beside the file, and puts the result in its place on closing.
    const writable = await file.createWritable();
    await writable.write(item as Blob);
    await writable.close();
    if (isChanged) throw new Error(`Another program has changed it, so yours is beside it, as ${name}.`);
    this.noteStamp(path, await file.getFile());
  }

  private noteStamp(path: string, file: File | null | undefined): void {
    const stamp = stampOf(file);
    if (stamp === undefined) this.stamps.delete(path);
    else this.stamps.set(path, stamp);
  }
}

function stampOf(file: File | null | undefined): string | undefined {
  return file === null ? '' : file && `${file.lastModified} ${file.size}`;
}
