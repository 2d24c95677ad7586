// What a team is told. It names no other team, and has nothing of a hidden test but its name and its points.
import type { Grade } from '../grade';
import { describeMark, describeStudents } from '../wording';
import { badge, findingItem, markup, page, pictureOf, type Markup } from './markup';

/** The one filter between the results and anything that students get. */
export function forStudents(grade: Grade): Grade {
  const { findings, tests, breaches, unclear, mark } = grade;
  const unmarked = mark.criteria.map((criterion) => ({ ...criterion, points: null }));
  return {
    ...grade,
    // Why the checker failed may tell a hidden test's steps.
    summary: grade.status === 'checker-failed' ? 'the checker failed' : grade.summary,
    findings: findings.filter(({ hidden }) => !hidden),
    tests: tests.map((test) => (test.hidden ? { ...test, findings: [] } : test)),
    // Those that are unclear are between teams, and name the other.
    breaches: breaches.filter((breach) => !unclear.includes(breach)),
    unclear: [],
    similar: [],
    mark: mark.isResubmitted ? { ...mark, criteria: unmarked, override: null, comment: '' } : mark,
  };
}

export function feedbackPage(title: string, whole: Grade): string {
  const grade = forStudents(whole);
  const { status, tests, findings, breaches, mark } = grade;
  const row = (name: Markup | string, points: string): Markup =>
    markup`<tr><td>${name}<td class="number">${points}\n`;
  const rows = [
    ...(status === 'unreadable' ? [] : tests).map(({ name, passed, points, maxPoints, hidden }) =>
      row(
        markup`${badge({ status: passed ? 'passed' : 'failed' })} ${name}${hidden && ' (hidden test)'}`,
        `${points} / ${maxPoints}`,
      ),
    ),
    ...mark.criteria.map(({ name, points, maxPoints }) =>
      row(name, points === null ? 'not marked' : `${points} / ${maxPoints}`),
    ),
    ...mark.penalties.map(({ reason, points, isWaived }) => row(reason, isWaived ? 'waived' : `−${points}`)),
  ];
  const remarks = breaches.filter((breach) => !mark.penalties.some(({ reason }) => reason.includes(breach)));
  return page(
    `${title}: feedback`,
    markup`<h1>${title}</h1>
<p class="muted">${describeStudents(grade)}</p>
<p class="mark">${describeMark(mark)}</p>
${mark.isProvisional && mark.points !== null && markup`<p class="muted">Provisional: what is not marked yet is left out.</p>`}
${mark.override !== null && markup`<p class="muted">An assistant set this mark, in place of the sum below.</p>`}
${status === 'checker-failed' && markup`<p>The checker could not finish with your work. That is not held against you.</p>`}
${mark.comment && markup`<h2>Comment</h2><p class="comment">${mark.comment}</p>`}
<table>${rows}</table>
${pictureOf(grade)}
${findings.length + remarks.length > 0 && markup`<h2>Findings</h2>`}
<ul>
${findings.map(findingItem)}
${remarks.map((remark) => markup`<li><b class="warning">rules</b> ${remark}`)}
</ul>`,
  );
}
