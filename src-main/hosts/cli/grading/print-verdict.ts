import { counted } from '../../../grading/check/verdict';
import type { Finding, Verdict } from '../../../grading/check/verdict';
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

export function summaryOf({ passed, runs, failedRuns, findings, metrics }: Verdict): string {
  const errors = findings.filter(({ severity }) => severity === 'error');
  const warnings =
    findings.length > errors.length ? `, with ${counted(findings.length - errors.length, 'warning')}` : '';
  if (!passed || !metrics)
    return `Failed${failedRuns > 0 ? ` in ${failedRuns} of ${counted(runs, 'run')}` : ''}: ${[...new Set(errors.map(({ code }) => code))].join(', ')}${warnings}.`;
  const figures = [
    counted(metrics.instructions, 'instruction'),
    `${counted(metrics.peakStackBytes, 'byte')} of stack`,
    counted(metrics.registersUsed, 'register'),
    `${counted(metrics.codeBytes, 'byte')} of code`,
  ];
  return `Passed: a perfect maze in ${runs === 1 ? 'the one run' : `all ${runs} runs`}${warnings}.\n${figures.join(', ')}.`;
}
