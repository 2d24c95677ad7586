import type { Files } from '../platform/files';

/** Editors save in several steps; this is long enough for them to finish. */
const SETTLE_MILLISECONDS = 80;

/** Says when something may have changed in a set of folders. Folders are watched, since editors replace files. */
export class FolderWatcher {
  /** What ends the watching of each folder. */
  private readonly stops = new Map<string, () => void>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly files: Files,
    private readonly onChange: () => void,
  ) {}

  watchOnly(folders: string[]): void {
    for (const [folder, stop] of this.stops) {
      if (folders.includes(folder)) continue;
      stop();
      this.stops.delete(folder);
    }
    const settle = (): void => this.settle();
    for (const folder of folders)
      if (!this.stops.has(folder)) this.stops.set(folder, this.files.watch(folder, settle));
  }

  close(): void {
    this.watchOnly([]);
    clearTimeout(this.timer);
  }

  private settle(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.onChange();
    }, SETTLE_MILLISECONDS);
  }
}
