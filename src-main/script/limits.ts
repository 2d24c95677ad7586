/** For one call or move. */
export const MOST_INSTRUCTIONS = 100_000_000;
/** A list may hold all of memory. */
export const MOST_ITEMS = 65_536;
/** Of one loop. */
export const MOST_ROUNDS = 100_000;
/** For one run of a test, or one walkthrough. An item of a list counts 1, as 64 instructions do, and a step 8. */
export const MOST_WORK = 30_000_000;
/** What it counts to change what is watched, which takes a pass over all of memory. */
export const OBSERVER_WORK = 1024;
export const DEFAULT_ARRAY_WORDS = 16_384;
