// Gradescope's `results.json`.
import { detailsOf } from '../../checking/wording';
import type { Grade, GradedFinding } from '../grade';
import { forStudents } from './feedback';

/** Undefined if the checker failed and no person has given a mark: Gradescope would take any results for a score. */
export function gradescopeResults(whole: Grade): string | undefined {
  const { status, summary, findings, tests, breaches, mark } = forStudents(whole);
  if (mark.points === null && status === 'checker-failed') return undefined;
  const told = new Set(tests.flatMap((test) => test.findings.map(({ index }) => index)));
  const remarks = [
    // The summary would count the hidden tests that fail.
    status !== 'unreadable' && !tests.some(({ hidden }) => hidden) && `Result: ${summary}.`,
    mark.comment,
    ...breaches,
    ...findings.filter(({ index }) => !told.has(index)).map(describeFinding),
  ];
  const results = {
    // On Gradescope an upload that can't be read is seen at once, and can be made again.
    score: mark.points ?? 0,
    output: remarks.filter(Boolean).join('\n\n'),
    // Without these, students' text would be taken for HTML.
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    tests: [
      ...tests.map(({ name, passed, points, maxPoints, hidden, findings: own }) => ({
        name,
        score: points,
        max_score: maxPoints,
        status: passed ? 'passed' : 'failed',
        output: own.map(describeFinding).join('\n\n'),
        visibility: hidden ? 'after_published' : 'visible',
      })),
      ...mark.criteria.flatMap(({ name, points, maxPoints }) =>
        points === null ? [] : { name, score: points, max_score: maxPoints },
      ),
      ...mark.penalties.flatMap(({ kind, reason, points, isWaived }) =>
        isWaived
          ? []
          : { name: `Penalty: ${kind}`, score: -points, max_score: 0, status: 'failed', output: reason },
      ),
    ],
  };
  return `${JSON.stringify(results, null, 2)}\n`;
}

function describeFinding(finding: GradedFinding): string {
  const { file, line, message, sourceLine, cause } = finding;
  if (cause === 'unreadable') return message;
  return [`${file}:${line}: ${message}`, sourceLine, ...detailsOf(finding)].filter(Boolean).join('\n  ');
}
