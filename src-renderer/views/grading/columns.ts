import type { Grade } from '../../../src-main/protocol/grading';
import { counted } from '../../pane-kit/number-format';

export interface Column {
  title: string;
  /** What the column is sorted by. A row without a value comes last either way. */
  value(grade: Grade): string | number | undefined;
  /** Makes it a column of figures. */
  format?(value: number): string;
}

/** What stands beside a submission's status: the root cause, or what is left to look at. */
export function remarkOf({ status, findings }: Grade): string {
  if (status === 'passed') return findings.length > 0 ? counted(findings.length, 'warning') : '';
  return status === 'failed' ? findings[0].code : findings[0].message;
}

export const percent = (share: number): string => `${Math.round(100 * share)}%`;
const plain = (value: number): string => value.toLocaleString('en');

export const COLUMNS: Column[] = [
  { title: 'Submission', value: ({ file }) => file },
  { title: 'Result', value: (grade) => `${grade.status} ${remarkOf(grade)}` },
  { title: 'Breaches', value: ({ breaches }) => breaches.length || undefined, format: plain },
  { title: 'Similarity', value: ({ similar }) => similar[0]?.similarity, format: percent },
  {
    title: 'Instructions',
    value: ({ passed, metrics }) => (passed ? metrics?.instructions : undefined),
    format: plain,
  },
  { title: 'Registers', value: ({ metrics }) => metrics?.registersUsed, format: plain },
];

export const FILTERS: Record<string, (grade: Grade) => boolean> = {
  All: () => true,
  Passed: ({ status }) => status === 'passed',
  Failed: ({ status }) => status === 'failed',
  Unreadable: ({ status }) => status === 'unreadable',
  Breaches: ({ breaches }) => breaches.length > 0,
  Similar: ({ similar }) => similar.length > 0,
};

const withoutAccents = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Looks in the ZIP's name, and in the codes and causes of its findings. */
export function matches({ file, findings }: Grade, search: string): boolean {
  const text = withoutAccents([file, ...findings.flatMap(({ code, cause = '' }) => [code, cause])].join(' '));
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
