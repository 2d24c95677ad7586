import { zipSync } from 'fflate';
import { basename, relative } from 'pathe';
import { Refusal } from '../../base/refusal';
import type { Platform } from '../platform';
import { DISK_FOLDER, DOWNLOADS_FOLDER, INCOMING_FOLDER, WORK_FOLDER } from '../../base/web-edition';
import type { StorageTrouble } from '../../base/web-edition';
import { Database } from './database';
import { DiskFolders } from './disk-folders';
import { isUnder, WebFiles } from './files';
import type { FileOrFolder } from './files';
import { WebStore } from './store';
import { WebTasks } from './tasks';

export interface WebPlatformOptions {
  databaseName: string;
  taskScript: string;
  download(name: string, content: Blob): void;
  onStorageTrouble(trouble?: StorageTrouble): void;
  onDiskFailure(message: string): void;
}

export interface WebPlatform extends Platform {
  files: WebFiles;
  database: Database;
  disk: DiskFolders;
}

/** A browser's storage, downloads and workers, for a lab that runs in a worker itself. */
export async function webPlatform(options: WebPlatformOptions): Promise<WebPlatform> {
  const database = new Database(options.onStorageTrouble);
  await database.open(options.databaseName);
  const files: WebFiles = new WebFiles(database.contents.files, WORK_FOLDER, keep);
  const disk = new DiskFolders(DISK_FOLDER, files, database, options.onDiskFailure);
  files.put(DOWNLOADS_FOLDER, null);
  await disk.reopen();

  let downloadTimer: ReturnType<typeof setTimeout> | undefined;
  function keep(path: string, item: FileOrFolder | undefined): void {
    if (isUnder(WORK_FOLDER, path)) return database.set('files', path, item);
    if (isUnder(DISK_FOLDER, path)) return disk.keep(path, item);
    if (isUnder(INCOMING_FOLDER, path)) return;
    if (!isUnder(DOWNLOADS_FOLDER, path))
      throw new Refusal(`Can't write ${path}: choose a place in ${WORK_FOLDER}.`);
    clearTimeout(downloadTimer);
    downloadTimer = setTimeout(handOver);
  }

  /** Files that were written together go as one ZIP: a browser lets a page start only one download unasked. */
  function handOver(): void {
    const written = [...files.tree].filter(([path]) => path.startsWith(`${DOWNLOADS_FOLDER}/`));
    const wanted = written.filter(([path, item]) => item && !basename(path).startsWith('.'));
    if (wanted.length === 1) options.download(basename(wanted[0][0]), new Blob([wanted[0][1] as Blob]));
    if (wanted.length > 1) {
      const contents = wanted.map(([path]) => [
        relative(DOWNLOADS_FOLDER, path),
        files.readRange(path, 0, Infinity),
      ]);
      options.download(
        'Beta Lab.zip',
        new Blob([zipSync(Object.fromEntries(contents)) as Uint8Array<ArrayBuffer>]),
      );
    }
    for (const [path] of written) files.put(path, undefined);
  }

  return {
    files,
    store: new WebStore(database),
    tasks: new WebTasks(options.taskScript, files),
    database,
    disk,
  };
}
