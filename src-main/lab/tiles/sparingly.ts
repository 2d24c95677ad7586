import type { OnProgress } from '../../tiles/progress';

/** Passes on only whole percents, since each report is a message between threads. */
export function sparingly(report: OnProgress): OnProgress {
  let reported = 0;
  return (share) => {
    const percent = Math.floor(100 * share);
    if (percent > reported) report((reported = percent) / 100);
  };
}
