import { expect, test } from 'vitest';
import { feedbackPage } from '../../src-main/classroom/reports/feedback';
import { gradescopeResults } from '../../src-main/classroom/reports/gradescope';
import { SECRET } from './support';

const gradeWith = (fields) => ({
  ...{ status: 'failed', summary: '', students: [], tests: [], findings: [], breaches: [], unclear: [] },
  mark: { points: 5, maxPoints: 10, override: 5, criteria: [], penalties: [], comment: '' },
  ...fields,
});

test('a team that was marked by hand is not told the hidden test on which the checker failed', () => {
  const summary = `the checker failed: private/tests.yaml:2: twice(${SECRET}) gives 0.`;
  const grade = gradeWith({ status: 'checker-failed', summary });
  expect(JSON.parse(gradescopeResults(grade)).score).toBe(5);
  expect(gradescopeResults(grade) + feedbackPage('Twice', grade)).not.toContain(SECRET);
});

test('a run of several steps is told a line for each', () => {
  const run = { seed: 1, step: 9, input: ['a = 2, 1', 'sort(a, 2)'] };
  const finding = { severity: 'error', message: 'Wrong.', file: 'a.asm', line: 3, index: 0, ...run };
  const grade = gradeWith({ findings: [finding] });
  expect(JSON.parse(gradescopeResults(grade)).output).toContain('The run:\n    a = 2, 1\n    sort(a, 2)');
  expect(feedbackPage('Sorting', grade)).toContain('>  a = 2, 1</div>');
});
