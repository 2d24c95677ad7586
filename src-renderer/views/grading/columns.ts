import { grouped } from '../../../src-main/base/grouped';
import { describeMark, describeStudents, percent, withoutAccents } from '../../../src-main/classroom/wording';
import type { Grade } from '../../../src-main/protocol/classroom';
import { counted } from '../../../src-main/base/counted';

export interface Column {
  title: string;
  /** What the column is sorted by. A row without a value comes last either way. */
  value(grade: Grade): string | number | undefined;
  /** Makes it a column of figures. */
  format?(value: number, grade: Grade): string;
}

/** What stands beside a submission's status: the root cause, or what is left to look at. */
export function remarkOf({ status, findings, summary }: Grade): string {
  if (status === 'checker-failed') return summary;
  if (status === 'passed') return findings.length > 0 ? counted(findings.length, 'warning') : '';
  return status === 'failed' ? (findings[0]?.code ?? summary) : findings[0].message;
}

/** A course platform's own names for uploads are long, and all alike. */
export const titleOf = (grade: Grade): string => (grade.platform && describeStudents(grade)) || grade.file;

export const COLUMNS: Column[] = [
  { title: 'Submission', value: titleOf },
  { title: 'Result', value: (grade) => `${grade.status} ${remarkOf(grade)}` },
  {
    title: 'Mark',
    value: ({ mark }) => (mark.points === null ? undefined : mark.points / mark.maxPoints),
    format: (_, { mark }) => describeMark(mark),
  },
  { title: 'Breaches', value: ({ breaches }) => breaches.length || undefined, format: grouped },
  { title: 'Similarity', value: ({ similar }) => similar[0]?.similarity, format: percent },
  {
    title: 'Instructions',
    value: ({ passed, metrics }) => (passed ? metrics?.instructions : undefined),
    format: grouped,
  },
  { title: 'Registers', value: ({ metrics }) => metrics?.registersUsed, format: grouped },
];

interface TeamFilter {
  title: string;
  admits(grade: Grade): boolean;
}

export const ALL_TEAMS: TeamFilter = { title: 'All', admits: () => true };

export const FILTERS: TeamFilter[] = [
  ALL_TEAMS,
  { title: 'Passed', admits: ({ status }) => status === 'passed' },
  { title: 'Failed', admits: ({ status }) => status === 'failed' },
  { title: 'Unreadable', admits: ({ status }) => status === 'unreadable' },
  { title: 'Not checked', admits: ({ status }) => status === 'checker-failed' },
  { title: 'Unclear', admits: ({ unclear }) => unclear.length > 0 },
  { title: 'Resubmitted', admits: ({ mark }) => mark.isResubmitted },
  { title: 'To mark', admits: ({ mark }) => mark.isProvisional },
  { title: 'Breaches', admits: ({ breaches }) => breaches.length > 0 },
  { title: 'Similar', admits: ({ similar }) => similar.length > 0 },
];

/** Looks in the upload's name, the students, and in the codes and causes of its findings. */
export function matches(grade: Grade, search: string): boolean {
  if (search === '') return true;
  const { file, findings } = grade;
  const text = withoutAccents(
    [file, describeStudents(grade), ...findings.flatMap(({ code, cause = '' }) => [code, cause])].join(' '),
  );
  return withoutAccents(search)
    .split(/\s+/)
    .every((word) => text.includes(word));
}

const collator = new Intl.Collator('en', { numeric: true });

export function sortedBy(grades: Grade[], { value }: Column, isDescending: boolean): Grade[] {
  return [...grades].sort((gradeA, gradeB) => {
    const [a, b] = [value(gradeA), value(gradeB)];
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    const order =
      typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b));
    return isDescending ? -order : order;
  });
}
