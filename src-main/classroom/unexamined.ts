// The results of the uploads that no check could judge.
import type { Assignment } from '../assignment/assignment';
import { testResult, totalOf, withoutRun } from '../checking/verdict';
import type { Examination } from './grade';

const NOT_RUN = { passed: false, runs: 0, failedRuns: 0, metrics: null, picture: null };

function failedTests({ tests }: Assignment): Examination['tests'] {
  return tests.map(({ name, points, hidden }) => ({
    ...testResult(name, points, [], false),
    ...(hidden && { hidden }),
    findings: [],
  }));
}

export const maxPointsOf = (assignment: Assignment): number => totalOf(failedTests(assignment)).maxPoints;

export function unreadable(assignment: Assignment, reason: string): Examination {
  const place = { file: assignment.handIn[0], line: 1, column: 1 };
  const finding = withoutRun({ severity: 'error', code: 'assembly', message: reason, ...place });
  const tests = failedTests(assignment);
  return {
    status: 'unreadable',
    ...NOT_RUN,
    summary: 'not run',
    ...totalOf(tests),
    tests,
    findings: [{ ...finding, cause: 'unreadable', index: 0, sourceLine: '' }],
  };
}

/** Holds nothing against the team. */
export function checkerFailed(assignment: Assignment, reason: string): Examination {
  const maxPoints = maxPointsOf(assignment);
  return {
    status: 'checker-failed',
    ...NOT_RUN,
    summary: reason,
    points: null,
    maxPoints,
    tests: [],
    findings: [],
  };
}
