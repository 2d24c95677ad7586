import { DEFAULT_RUNS } from '../../../grading/check/check';
import { counted } from '../../../grading/check/verdict';
import type { Finding, Verdict } from '../../../grading/check/verdict';
import { describeMetrics, describeRuns, errorCodesOf, warningCountOf } from '../../../grading/check/wording';
import { printDiagnostics } from '../output';

export function printFindings(findings: Finding[]): void {
  printDiagnostics(
    findings.map(({ seed, startCell, step, notes = [], ...finding }) => ({
      ...finding,
      notes:
        seed === null
          ? notes
          : [...notes, { message: `Seed ${seed}, start cell ${startCell}, step ${step}.` }],
    })),
  );
}

export function summaryOf(verdict: Verdict, askedRuns: number = DEFAULT_RUNS): string {
  const { passed, metrics } = verdict;
  const warningCount = warningCountOf(verdict);
  const warnings = warningCount > 0 ? `, with ${counted(warningCount, 'warning')}` : '';
  const runs = metrics ? describeRuns(verdict, askedRuns) : 'not run';
  if (!passed || !metrics) return `Failed (${errorCodesOf(verdict).join(', ')}): ${runs}${warnings}.`;
  return `Passed: ${runs}${warnings}.\n${describeMetrics(metrics)}.`;
}
