import type { Verdict } from '../../src-main/protocol/grading';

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
