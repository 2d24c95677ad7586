// How the window, the command line and the reports word a verdict.
import { counted } from '../base/counted';
import type { Finding, Metrics, Verdict } from './verdict';

export function errorCodesOf({ findings }: Pick<Verdict, 'findings'>): string[] {
  return [...new Set(findings.filter(({ severity }) => severity === 'error').map(({ code }) => code))];
}

export function warningCountOf({ findings }: Pick<Verdict, 'findings'>): number {
  return findings.filter(({ severity }) => severity === 'warning').length;
}

/** The summary, to stand by itself. */
export function headlineOf({ summary }: Pick<Verdict, 'summary'>): string {
  return summary[0].toUpperCase() + summary.slice(1);
}

export function describePoints({ points, maxPoints }: Pick<Verdict, 'points' | 'maxPoints'>): string {
  return `${points} of ${maxPoints} ${maxPoints === 1 ? 'point' : 'points'}`;
}

export function describeMetrics(metrics: Metrics): string {
  return [
    counted(metrics.instructions, 'instruction'),
    `${counted(metrics.peakStackBytes, 'byte')} of stack`,
    counted(metrics.registersUsed, 'register'),
    `${counted(metrics.codeBytes, 'byte')} of code`,
  ].join(', ');
}

/** Which run a finding is about, and where in it, in lines. None for a finding that needs no run. */
export function describeRunOf({ seed, input = [], step }: Finding): string[] {
  if (seed === null) return [];
  if (input.length <= 1) return [`${[`Seed ${seed}`, ...input, `step ${step}`].join(', ')}.`];
  return [`Seed ${seed}, step ${step}. The run:`, ...input.map((line) => `  ${line}`)];
}

/** What a report tells under a finding's message, in lines. */
export function detailsOf(finding: Finding): string[] {
  const { expected, actual, remedy } = finding;
  return [
    ...describeRunOf(finding),
    ...(expected === undefined ? [] : [`Expected: ${expected}`]),
    ...(actual === undefined ? [] : [`Got: ${actual}`]),
    ...(remedy ? [remedy] : []),
  ];
}
