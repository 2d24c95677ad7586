/** Instructions a second; null is flat out. */
export const SPEEDS = [1, 2, 5, 10, 30, 100, 300, 1000, 3000, 7000, 10_000, 30_000, 100_000, 1_000_000, null];

/** The notch of `SPEEDS` at or just above a speed. */
export function notchOf(speed: number | null): number {
  return SPEEDS.findIndex((notch) => notch === null || (speed !== null && notch >= speed));
}
