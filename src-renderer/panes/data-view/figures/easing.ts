/** A value covers two thirds of its way in this time. */
const TIME_CONSTANT_MS = 60;
/** A drawing after a rest counts as one display refresh later. */
const REFRESH_MS = 17;

/** Lets the numbers of a drawing glide to their new values. Each has a key, and is forgotten once it is not drawn. */
export class Easing {
  /** Whether the last drawing has values that are still on their way. */
  isMoving = false;
  private before = new Map<string, number>();
  private now = new Map<string, number>();
  private drawnAt = 0;
  private share = 1;

  /** Call before each drawing. Unless it `glides`, every value is at its target at once. */
  begin(glides: boolean): void {
    const time = performance.now();
    const elapsed = this.isMoving ? time - this.drawnAt : REFRESH_MS;
    this.share = glides ? 1 - Math.exp(-elapsed / TIME_CONSTANT_MS) : 1;
    this.drawnAt = time;
    this.before = this.now;
    this.now = new Map();
    this.isMoving = false;
  }

  /** Where a value in the figure's units has got to. A new one starts at `from`. */
  of(key: string, target: number, from = target): number {
    const last = this.before.get(key) ?? from;
    const next = last + (target - last) * this.share;
    const value = Math.abs(target - next) < 0.02 ? target : next;
    this.isMoving ||= value !== target;
    this.now.set(key, value);
    return value;
  }
}
