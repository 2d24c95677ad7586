// How the command line, the reports and the Grading view word the results of a class.
import type { ClassResults, Grade, GradeStatus, Mark } from './grade';

export const STATUS_TITLES: Record<GradeStatus, string> = {
  passed: 'Passed',
  failed: 'Failed',
  unreadable: 'Unreadable',
  'checker-failed': 'Not checked',
};

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

export function describeMark({ points, maxPoints }: Mark): string {
  return points === null ? 'No mark' : `${points} / ${maxPoints}`;
}

export function describeStudents({ students }: Pick<Grade, 'students'>): string {
  return students.map(({ id, name }) => (name && name !== id ? `${name} (${id})` : id)).join(' and ');
}

export function tallyOf({ submissions }: ClassResults): string {
  const count = (test: (grade: Grade) => boolean): number => submissions.filter(test).length;
  const statuses = ['passed', 'failed', 'unreadable'].map(
    (name) => `${count(({ status }) => status === name)} ${name}`,
  );
  const unchecked = count(({ status }) => status === 'checker-failed');
  if (unchecked > 0) statuses.push(`${unchecked} on which the checker failed`);
  const breaching = count(({ breaches }) => breaches.length > 0);
  const alike = count(({ similar }) => similar.length > 0);
  return `${statuses.join(', ')}; ${breaching} with a breach of the rules, ${alike} like another solution.`;
}

/** What a person has still to do before the marks go out, a sentence each. */
export function openMattersOf({ assignment, submissions, skipped }: ClassResults): string[] {
  const count = (test: (grade: Grade) => boolean): number => submissions.filter(test).length;
  const isUnmarked = ({ mark }: Grade): boolean =>
    mark.isProvisional && mark.points !== null && !mark.isResubmitted;
  const isUndated = ({ uploads }: Grade): boolean =>
    Boolean(assignment.penalties.late) && uploads.every(({ time }) => !time);
  const matters: [number, string][] = [
    [count(({ unclear }) => unclear.length > 0), 'Unclear who the students are, or which upload counts'],
    [count(({ mark }) => mark.points === null), 'Without a mark, until a person gives one'],
    [count(({ mark }) => mark.isResubmitted), 'Resubmitted since they were marked'],
    [count(isUnmarked), 'With criteria still to mark, which their provisional marks leave out'],
    [count(isUndated), 'Without a date in the download, so no penalty for lateness was taken'],
    [
      count(({ isTooShortToCompare, runs }) => isTooShortToCompare && runs > 0),
      'Too short to be searched for near copies',
    ],
    [skipped.length, 'Files that belong to no submission, and were not graded'],
  ];
  const doubt =
    count(({ runs }) => runs > 0) === 0
      ? [`No solution could be run. Is "${assignment.title}" the right assignment?`]
      : [];
  return [...doubt, ...matters.flatMap(([number, matter]) => (number > 0 ? `${matter}: ${number}.` : []))];
}

export const withoutAccents = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Whether two spellings may be of one person's name. */
export function shareAWord(first: string, second: string): boolean {
  const [a, b] = [first, second].map((name): string[] => withoutAccents(name).match(/\p{L}{2,}/gu) ?? []);
  return a.some((word) => b.includes(word));
}
