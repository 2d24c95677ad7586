import { counted } from '../../../base/counted';
import type { Finding, Verdict } from '../../../checking/verdict';
import { describeMetrics, describeRunOf, errorCodesOf, warningCountOf } from '../../../checking/wording';
import { printDiagnostics } from '../output';

export function printFindings(findings: Finding[]): void {
  printDiagnostics(
    findings.map((finding) => {
      const message = describeRunOf(finding);
      return message ? { ...finding, notes: [...(finding.notes ?? []), { message }] } : finding;
    }),
  );
}

export function summaryOf(verdict: Verdict): string {
  const { passed, summary, metrics } = verdict;
  const warningCount = warningCountOf(verdict);
  const warnings = warningCount > 0 ? `, with ${counted(warningCount, 'warning')}` : '';
  if (!passed || !metrics) return `Failed (${errorCodesOf(verdict).join(', ')}): ${summary}${warnings}.`;
  return `Passed: ${summary}${warnings}.\n${describeMetrics(metrics)}.`;
}
