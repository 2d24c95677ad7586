/** Hears what share of some work is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** Loops over rooms report whenever their count has none of these bits. */
export const PROGRESS_MASK = 2 ** 20 - 1;
