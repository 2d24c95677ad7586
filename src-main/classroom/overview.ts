// The class at a glance.
import type { ClassResults, Grade } from './grade';

const BARS = 10;
const MOST_CAUSES = 8;

export interface ClassOverview {
  /** How many marks lie in each tenth of the scale. The last has the full marks too. */
  spread: number[];
  /** As shares of the full mark. Undefined if nobody has a mark. */
  mean?: number;
  median?: number;
  tests: { name: string; hidden: boolean; passed: number; checked: number }[];
  /** The commonest first. A team counts once for each of its causes. */
  causes: { cause: string; teams: number; message: string; example: { file: string; finding: number } }[];
}

export function overviewOf({ submissions }: ClassResults): ClassOverview {
  const shares = submissions
    .flatMap(({ mark: { points, maxPoints } }) =>
      points === null || maxPoints === 0 ? [] : points / maxPoints,
    )
    .sort((a, b) => a - b);
  const spread = Array<number>(BARS).fill(0);
  for (const share of shares) spread[Math.min(BARS - 1, Math.floor(share * BARS + 1e-9))]++;
  const averages = shares.length > 0 && {
    mean: shares.reduce((total, share) => total + share) / shares.length,
    median: (shares[(shares.length - 1) >> 1] + shares[shares.length >> 1]) / 2,
  };
  const checked = submissions.filter(({ status }) => status === 'passed' || status === 'failed');
  const tests = (checked[0]?.tests ?? []).map(({ name, hidden = false }, index) => ({
    name,
    hidden,
    passed: checked.filter((grade) => grade.tests[index].passed).length,
    checked: checked.length,
  }));
  return { spread, ...averages, tests, causes: causesOf(checked) };
}

/** An example is for showing in a lecture, so it is best if it has a run, comes from no hidden test, and is the root cause. */
function causesOf(grades: Grade[]): ClassOverview['causes'] {
  const causes = new Map<string, ClassOverview['causes'][number] & { fitness: number }>();
  for (const { file, findings } of grades) {
    const seen = new Set<string>();
    for (const { severity, code, cause = code, message, index, replay, hidden } of findings) {
      if (severity !== 'error' || seen.has(cause)) continue;
      seen.add(cause);
      const fitness = (hidden ? 0 : 4) + (replay === null ? 0 : 2) + (index === 0 ? 1 : 0);
      const known = causes.get(cause);
      const best =
        known && known.fitness >= fitness
          ? known
          : { cause, message, example: { file, finding: index }, fitness };
      causes.set(cause, { ...best, teams: (known?.teams ?? 0) + 1 });
    }
  }
  return [...causes.values()]
    .sort((a, b) => b.teams - a.teams)
    .slice(0, MOST_CAUSES)
    .map(({ cause, teams, message, example }) => ({ cause, teams, message, example }));
}
