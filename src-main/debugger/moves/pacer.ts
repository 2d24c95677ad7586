/** A stall, such as a wait for a key, is not made up for beyond this. */
const MOST_ARREARS_MS = 100;

/** Hands out steps at a speed in instructions a second, or without bound while that is null. */
export class Pacer {
  /** The first step is due at once. */
  private due = 1;
  private lastTime = performance.now();

  constructor(private readonly speed: () => number | null) {}

  take(most: number): number {
    const now = performance.now();
    const elapsed = now - this.lastTime;
    this.lastTime = now;
    const speed = this.speed();
    if (speed === null) return most;
    this.due = Math.min(this.due + (elapsed * speed) / 1000, 1 + (MOST_ARREARS_MS * speed) / 1000);
    const steps = Math.min(Math.floor(this.due), most);
    this.due -= steps;
    return steps;
  }
}
