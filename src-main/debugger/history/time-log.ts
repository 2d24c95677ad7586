/** What TIME has answered, so that a replay gets the same. Only changes are kept: at most one a millisecond. */
export class TimeLog {
  private steps: number[] = [];
  private times: number[] = [];

  get length(): number {
    return this.steps.length;
  }

  get latest(): number | undefined {
    return this.times.at(-1);
  }

  /** The step that has half of the log before it. */
  get middleStep(): number {
    return this.steps[this.length >> 1];
  }

  record(step: number, time: number): number {
    if (this.latest !== time) {
      this.steps.push(step);
      this.times.push(time);
    }
    return time;
  }

  replay(step: number): number {
    return this.times[this.countBefore(step + 1) - 1];
  }

  dropFrom(step: number): void {
    this.steps.length = this.times.length = this.countBefore(step);
  }

  /** Keeps the entry that is in force at `step`. */
  dropBefore(step: number): void {
    const first = Math.max(0, this.countBefore(step + 1) - 1);
    this.steps = this.steps.slice(first);
    this.times = this.times.slice(first);
  }

  private countBefore(step: number): number {
    let [low, high] = [0, this.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.steps[middle] < step) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
