// How the command line and the reports word a verdict.
import { counted } from './verdict';
import type { Metrics, Verdict } from './verdict';

export function errorCodesOf({ findings }: Verdict): string[] {
  return [...new Set(findings.filter(({ severity }) => severity === 'error').map(({ code }) => code))];
}

export function warningCountOf({ findings }: Verdict): number {
  return findings.filter(({ severity }) => severity === 'warning').length;
}

/** How the runs went. There are fewer than `askedRuns` if they took too long. */
export function describeRuns({ passed, runs, failedRuns }: Verdict, askedRuns: number): string {
  const isCut = runs < askedRuns;
  let which = `${isCut ? 'the first' : 'all'} ${counted(runs, 'run')}`;
  if (runs === 1) which = isCut ? 'the first run' : 'the one run';
  if (failedRuns > 0 && failedRuns < runs) which = `${failedRuns} of ${isCut ? which : counted(runs, 'run')}`;
  if (failedRuns > 0) return `wrong in ${which}`;
  return `a perfect maze in ${which}${passed ? '' : ', but not by the algorithm'}`;
}

export function describeMetrics(metrics: Metrics): string {
  return [
    counted(metrics.instructions, 'instruction'),
    `${counted(metrics.peakStackBytes, 'byte')} of stack`,
    counted(metrics.registersUsed, 'register'),
    `${counted(metrics.codeBytes, 'byte')} of code`,
  ].join(', ');
}
