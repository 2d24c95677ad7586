import { watch } from 'node:fs';
import type { FSWatcher } from 'node:fs';

/** Editors save in several steps; this is long enough for them to finish. */
const SETTLE_MILLISECONDS = 80;

/** Says when something may have changed in a set of folders. Folders are watched, since editors replace files. */
export class FolderWatcher {
  private readonly watchers = new Map<string, FSWatcher>();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly onChange: () => void) {}

  watchOnly(folders: string[]): void {
    for (const folder of this.watchers.keys()) if (!folders.includes(folder)) this.drop(folder);
    for (const folder of folders) if (!this.watchers.has(folder)) this.add(folder);
  }

  close(): void {
    this.watchOnly([]);
    clearTimeout(this.timer);
  }

  private add(folder: string): void {
    try {
      const watcher = watch(folder, { persistent: false }, () => this.settle());
      this.watchers.set(
        folder,
        watcher.on('error', () => this.drop(folder)),
      );
    } catch {
      // Some network drives can't be watched. Their changes are found on focus, and before each save.
    }
  }

  private drop(folder: string): void {
    this.watchers.get(folder)?.close();
    this.watchers.delete(folder);
  }

  private settle(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.onChange();
    }, SETTLE_MILLISECONDS);
  }
}
