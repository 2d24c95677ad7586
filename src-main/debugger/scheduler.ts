/**
 * A long action, cut into short pieces. It yields nothing to go on as soon as may be,
 * `'nap'` to go on after a few milliseconds, or `'sleep'` to wait for `wake`.
 */
export type Move<Result = void> = Generator<undefined | 'nap' | 'sleep', Result, void>;

/** Short enough for the window's requests to be answered between two slices. */
const SLICE_MS = 4;
const NAP_MS = 8;

interface ScheduledMove {
  move: Move<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
  cancelTimer?: () => void;
}

/** Runs one move at a time on the main thread, in slices. */
export class Scheduler {
  private job: ScheduledMove | undefined;

  constructor(private readonly afterSlice: () => void) {}

  get isBusy(): boolean {
    return this.job !== undefined;
  }

  /** Interrupts the present move and starts this one at once. Resolves to undefined if it is interrupted in turn. */
  start<Result>(move: Move<Result>): Promise<Result | undefined> {
    this.interrupt();
    return new Promise((resolve, reject) => {
      this.job = { move, resolve, reject };
      this.runSlice(this.job);
    });
  }

  /** The move's `finally` blocks run. */
  interrupt(): void {
    const { job } = this;
    this.job = undefined;
    job?.cancelTimer?.();
    job?.move.return(undefined);
    job?.resolve(undefined);
  }

  wake(): void {
    if (this.job && !this.job.cancelTimer) this.runSlice(this.job);
  }

  private runSlice(job: ScheduledMove): void {
    const deadline = performance.now() + SLICE_MS;
    job.cancelTimer = undefined;
    try {
      let next = job.move.next();
      while (!next.done && next.value === undefined && performance.now() < deadline) next = job.move.next();
      if (next.done) {
        this.job = undefined;
        job.resolve(next.value);
      } else if (next.value === 'nap') {
        const timer = setTimeout(() => this.runSlice(job), NAP_MS);
        job.cancelTimer = () => clearTimeout(timer);
      } else if (next.value === undefined) {
        const immediate = setImmediate(() => this.runSlice(job));
        job.cancelTimer = () => clearImmediate(immediate);
      }
    } catch (error) {
      this.job = undefined;
      job.reject(error);
    }
    this.afterSlice();
  }
}
