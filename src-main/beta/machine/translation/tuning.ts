/** For tests, `at-once` translates whatever has run a few steps, and `in-scraps` does so in many small regions. */
export type Translation = 'never' | 'when-hot' | 'at-once' | 'in-scraps';

export interface Tuning {
  /** Steps to interpret before each look at what is hot. The wait doubles every time, up to `longestWait`. */
  firstWait: number;
  longestWait: number;
  /** How many interpreted steps a look lasts. */
  traceSteps: number;
  /** It lasts this much longer for each hot instruction, so as to see a long loop whole. */
  traceStepsPerInstruction: number;
  /** Compiling an instruction takes about as long as interpreting this many. */
  stepsPerInstruction: number;
  /** A smaller budget is not worth checking the regions for. */
  leastBudget: number;
  /** The most instructions in a region. */
  regionSize: number;
}

const WHEN_HOT: Tuning = {
  firstWait: 1_000_000,
  longestWait: 64_000_000,
  traceSteps: 4000,
  traceStepsPerInstruction: 2,
  stepsPerInstruction: 10_000,
  leastBudget: 1000,
  // V8 optimises no function of over 60 KB of bytecode.
  regionSize: 600,
};

const AT_ONCE: Tuning = {
  ...WHEN_HOT,
  firstWait: 0,
  longestWait: 0,
  traceSteps: 12,
  traceStepsPerInstruction: 0,
  stepsPerInstruction: 0,
  leastBudget: 1,
};

export const TUNINGS: Record<Translation, Tuning> = {
  never: { ...WHEN_HOT, firstWait: Infinity },
  'when-hot': WHEN_HOT,
  'at-once': AT_ONCE,
  'in-scraps': { ...AT_ONCE, regionSize: 30 },
};
