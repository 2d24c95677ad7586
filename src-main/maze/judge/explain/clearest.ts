import type { MazeFinding } from '../../finding';
import type { MazeRunner } from '../runner';
import type { Survey } from '../survey';
import { explain } from './explain';

/** Failed runs that are traced and explained. */
const EXPLAINED_RUNS = 3;

/** Causes that say no more than what the symptom is. */
const PLAIN_CAUSES = [
  'misplaced-door',
  'wrong-bit',
  'not-marked',
  'revisit',
  'endless-loop',
  'endless-recursion',
  'door-not-opened',
  'not-a-neighbour',
];

const CLEAREST = 2;

/** One mistake shows differently from different cells, so the clearest account of it is sought in a few runs. */
export function clearestAccount(runner: MazeRunner, { failures, setup }: Survey): MazeFinding[] {
  const groups = [...failures.values()].sort((a, b) => b.length - a.length);
  const all = groups.flat();
  const candidates = [...new Set([...groups.map(([first]) => first), ...all])].slice(0, EXPLAINED_RUNS);
  let best: MazeFinding[] = [];
  for (const start of candidates) {
    const account = explain(runner, start, [...new Set([start, ...all])], setup);
    if (best.length === 0 || clarityOf(account) > clarityOf(best)) best = account;
    // Runs that go on and on are costly to trace, and all alike.
    if (clarityOf(best) === CLEAREST || account.some(({ cause }) => cause?.startsWith('endless'))) break;
  }
  return best;
}

function clarityOf([{ cause }]: MazeFinding[]): number {
  if (cause === undefined) return 0;
  return PLAIN_CAUSES.includes(cause) ? 1 : CLEAREST;
}
