import type { Finding, Verdict } from '../../src-main/protocol/grading';

/** What each error code says of a solution, short enough for a badge. */
const LABELS: Record<string, string> = {
  assembly: 'Has errors',
  fault: 'Faults',
  'no-return': 'No return',
  cycle: 'Cycle',
  unreachable: 'Cut-off cells',
  'outer-wall': 'Outer wall',
  'damaged-wall': 'Wrong walls',
  visited: 'Wrong bitmap',
  'stray-write': 'Stray write',
  'register-clobbered': 'Lost register',
  'stack-imbalance': 'Stack off',
  'not-random': 'Not random',
  'not-recursive': 'Not recursive',
};

export function labelOf({ passed, findings }: Verdict): string {
  return passed ? 'Perfect' : (LABELS[findings[0].code] ?? 'Fails');
}

export function headlineOf({ passed, runs, failedRuns, metrics }: Verdict): string {
  if (!metrics) return 'Not run, as it does not assemble';
  if (passed) return `A perfect maze from ${runs === 256 ? 'all 256' : runs} start cells`;
  if (failedRuns === 0) return 'Perfect mazes, but not by the algorithm';
  if (runs === 1) return 'Fails from the first start cell tried';
  if (runs < 256)
    return `Fails from ${failedRuns === runs ? 'each' : failedRuns} of the first ${runs} start cells tried`;
  return `Fails from ${failedRuns === runs ? 'all' : `${failedRuns} of the`} 256 start cells`;
}

export function replayTitleOf({ startCell, step }: Finding): string {
  return `Replay from cell ${startCell} to step ${step?.toLocaleString('en')}`;
}
