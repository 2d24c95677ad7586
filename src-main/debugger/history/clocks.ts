// Clocks whose answers to TIME follow from the run alone, so that it can be made again.

/** Answers TIME at a step. `previous` is its last answer in the same run. */
export type Clock = (step: number, previous?: number) => number;

/** A check's, and its replay's: it starts at the seed, and 1,024 instructions take a millisecond. */
export function seededClock(seed: number): Clock {
  return (step) => (seed + (step >> 10)) | 0;
}

/** A walkthrough's: it counts its own readings, from 0. */
export const countingClock: Clock = (_, previous = -1) => previous + 1;
