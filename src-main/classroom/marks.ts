// A team's mark: the points of the tests and of the criteria, less the penalties.
import type { Assignment } from '../assignment/assignment';
import { counted } from '../base/counted';
import type { Breach } from '../submission/rules';
import type { Examination, Mark, Penalty } from './grade';
import type { TeamMarks } from './marking-file';

const DAY_MILLISECONDS = 24 * 3600 * 1000;
const TIME_ZONE = /(Z|[+-]\d\d:\d\d)$/;

export const rounded = (points: number): number => Math.round(100 * points) / 100;
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export interface MarkBasis {
  examination: Examination;
  digest: string;
  breaches: Breach[];
  /** When it was handed in, if the platform says. */
  time?: string;
}

export function markOf(assignment: Assignment, basis: MarkBasis, given: TeamMarks | undefined): Mark {
  const { examination, digest } = basis;
  const isResubmitted = given !== undefined && given.digest !== digest;
  const override = given?.override ?? null;
  const criteria = assignment.criteria.map(({ name, points: maxPoints }) => ({
    name,
    points: given && Object.hasOwn(given.criteria, name) ? Math.min(given.criteria[name], maxPoints) : null,
    maxPoints,
  }));
  const penalties = penaltiesOf(assignment, basis).map((penalty) => ({
    ...penalty,
    isWaived: given?.waived.includes(penalty.kind) ?? false,
  }));
  const details = { penalties, criteria, override, comment: given?.comment ?? '', isResubmitted };
  const maxWith = (some: Mark['criteria']): number =>
    rounded(examination.maxPoints + sum(some.map(({ maxPoints }) => maxPoints)));

  if (override !== null && !isResubmitted)
    return { points: override, maxPoints: maxWith(criteria), isProvisional: false, ...details };
  // An upload that we can't open may well be one that a person can.
  if (examination.points === null || examination.status === 'unreadable')
    return { points: null, maxPoints: maxWith(criteria), isProvisional: true, ...details };
  const marked = isResubmitted ? [] : criteria.filter(({ points }) => points !== null);
  const earned = examination.points + sum(marked.map(({ points }) => points ?? 0));
  const lost = sum(penalties.map(({ points, isWaived }) => (isWaived ? 0 : points)));
  return {
    points: rounded(Math.max(0, earned - lost)),
    maxPoints: maxWith(marked),
    isProvisional: isResubmitted || marked.length < criteria.length,
    ...details,
  };
}

/** The mark on a platform's own scale. */
export function scaledMark({ points, maxPoints }: Mark, scale: number): number | undefined {
  return points === null || maxPoints === 0 ? undefined : rounded((scale * points) / maxPoints);
}

function penaltiesOf(
  { penalties, due }: Assignment,
  { breaches, time }: MarkBasis,
): Omit<Penalty, 'isWaived'>[] {
  const taken = [...new Set(breaches.flatMap(({ kind }) => kind ?? []))].map((kind) => ({
    kind,
    points: penalties[kind] ?? 0,
    reason: breaches.flatMap((breach) => (breach.kind === kind ? breach.message : [])).join(' '),
  }));
  const days = due && time ? daysLate(due, time) : 0;
  if (days > 0)
    taken.push({
      kind: 'late',
      points: rounded(days * (penalties.late ?? 0)),
      reason: `Late by ${counted(days, 'day')}.`,
    });
  return taken.filter(({ points }) => points > 0);
}

/** A day that has begun counts. A time without a zone is in the deadline's, and a date alone ends at midnight. */
function daysLate(due: string, time: string): number {
  const deadline = due.includes('T') ? due : `${due}T23:59:59.999`;
  const zone = TIME_ZONE.test(time) ? '' : (TIME_ZONE.exec(deadline)?.[0] ?? '');
  return Math.ceil((Date.parse(time + zone) - Date.parse(deadline)) / DAY_MILLISECONDS);
}
