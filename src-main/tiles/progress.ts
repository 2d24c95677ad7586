/** Hears what share of some work is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** Loops over rooms report whenever their count has none of these bits. */
export const PROGRESS_MASK = 2 ** 20 - 1;

/** Passes on only whole percents, since each report may be a message between threads. */
export function inWholePercents(report: OnProgress): OnProgress {
  let reported = 0;
  return (share) => {
    const percent = Math.floor(100 * share);
    if (percent > reported) report((reported = percent) / 100);
  };
}
