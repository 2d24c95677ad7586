import type { Assignment } from '../../../assignment/assignment';
import { counted } from '../../../base/counted';
import type { Finding, Verdict } from '../../../checking/verdict';
import {
  describeMetrics,
  describePoints,
  describeRunOf,
  errorCodesOf,
  warningCountOf,
} from '../../../checking/wording';
import { ExitCode } from '../exit-code';
import { printDiagnostics, printJson } from '../output';

export function printFindings(findings: Finding[]): void {
  printDiagnostics(
    findings.map((finding) => ({
      ...finding,
      notes: [...(finding.notes ?? []), ...describeRunOf(finding).map((message) => ({ message }))],
    })),
  );
}

/** The outcome in a line or two, then each test with its points. A built-in judge's summary stands alone. */
export function reportOf(verdict: Verdict, { judge }: Assignment): string {
  if (judge) return summaryOf(verdict);
  const scores = verdict.tests.map(({ points, maxPoints }) => `${points}/${maxPoints}`);
  const width = Math.max(...scores.map(({ length }) => length));
  const tests = verdict.tests.map(
    ({ name, passed, hidden }, index) =>
      `  ${passed ? 'pass' : 'FAIL'}  ${scores[index].padStart(width)}  ${name}${hidden ? ' (hidden)' : ''}`,
  );
  return [summaryOf(verdict), ...tests, ...(tests.length > 0 ? [`${describePoints(verdict)}.`] : [])].join(
    '\n',
  );
}

/** Ends a command that needs a reference which passes. */
export function printFailedReference(verdict: Verdict, json?: boolean): void {
  process.exitCode = ExitCode.Wrong;
  if (json) printJson({ reference: verdict });
  else printFindings(verdict.findings);
  console.error(
    `betalab: The reference solution must pass first, but ${verdict.summary}. Nothing was written.`,
  );
}

function summaryOf(verdict: Verdict): string {
  const { passed, summary, metrics } = verdict;
  const warningCount = warningCountOf(verdict);
  const warnings = warningCount > 0 ? `, with ${counted(warningCount, 'warning')}` : '';
  if (!passed || !metrics) return `Failed (${errorCodesOf(verdict).join(', ')}): ${summary}${warnings}.`;
  return `Passed: ${summary}${warnings}.\n${describeMetrics(metrics)}.`;
}
