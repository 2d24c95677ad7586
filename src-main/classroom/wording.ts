// How the command line and the reports word the results of a class.
import type { ClassResults, Grade } from './grade';

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

export function tallyOf({ submissions }: ClassResults): string {
  const count = (test: (grade: Grade) => boolean): number => submissions.filter(test).length;
  const statuses = ['passed', 'failed', 'unreadable'].map(
    (name) => `${count(({ status }) => status === name)} ${name}`,
  );
  const breaching = count(({ breaches }) => breaches.length > 0);
  const alike = count(({ similar }) => similar.length > 0);
  return `${statuses.join(', ')}; ${breaching} with a breach of the rules, ${alike} like another solution.`;
}
