import type { Warn } from './versioned-store';

/** Calls `write` soon after a change, and no more often than that. A run of failures gives one warning. */
export class ThrottledWriter {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failing = false;

  constructor(
    private readonly milliseconds: number,
    private readonly write: () => void,
    private readonly warn: Warn,
  ) {}

  schedule(): void {
    this.timer ??= setTimeout(() => this.flush(), this.milliseconds);
  }

  /** Writes now, if anything is waiting. False if that failed. */
  flush(): boolean {
    if (!this.timer && !this.failing) return true;
    clearTimeout(this.timer);
    this.timer = undefined;
    try {
      this.write();
      this.failing = false;
    } catch (error) {
      if (!this.failing) this.warn((error as Error).message);
      this.failing = true;
    }
    return !this.failing;
  }
}
