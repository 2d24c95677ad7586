/**
 * When to translate. `early` suits a program that is known to run long, or very often.
 * For tests, `at-once` translates whatever has run a few steps, and `in-scraps` does so in many small regions.
 */
export type Translation = 'never' | 'when-hot' | 'early' | 'at-once' | 'in-scraps';

export interface Tuning {
  /** Steps to interpret before the first look at what has run. */
  firstWait: number;
  /** The same while the translator itself has never run in this thread, and is slow. */
  coldFirstWait: number;
  /** The same between later looks. It doubles with each translation, up to `longestWait`. */
  wait: number;
  longestWait: number;
  /** Translating an instruction takes about as long as interpreting this many steps. */
  stepsPerInstruction: number;
  /** Translating again is worthwhile only when the interpreter takes more than this share of the steps. */
  interpretedShare: number;
  /** A smaller budget is not worth entering translated code for. */
  leastBudget: number;
  /** The most instructions in a region. */
  regionSize: number;
}

const WHEN_HOT: Tuning = {
  firstWait: 200_000,
  coldFirstWait: 1_000_000,
  wait: 200_000,
  longestWait: 20_000_000,
  stepsPerInstruction: 1000,
  interpretedShare: 0.01,
  leastBudget: 200,
  regionSize: 600,
};

const AT_ONCE: Tuning = {
  ...WHEN_HOT,
  firstWait: 12,
  coldFirstWait: 12,
  wait: 12,
  longestWait: 200,
  stepsPerInstruction: 0,
  interpretedShare: 0,
  leastBudget: 1,
};

export const TUNINGS: Record<Translation, Tuning> = {
  never: { ...WHEN_HOT, firstWait: Infinity, coldFirstWait: Infinity },
  'when-hot': WHEN_HOT,
  early: { ...WHEN_HOT, firstWait: 20_000, coldFirstWait: 20_000, stepsPerInstruction: 50 },
  'at-once': AT_ONCE,
  'in-scraps': { ...AT_ONCE, regionSize: 12 },
};
