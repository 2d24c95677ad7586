// Whether the search is recursive and depth first.
import { R31, wordIndexOf } from '../../beta/architecture';
import { alwaysBranches, raOf, rcOf } from '../../beta/instructions';
import { counted } from '../../base/counted';
import { watching } from '../../checking/explain/experiments';
import { openDoors } from '../decode';
import type { MazeFinding } from '../finding';
import { pathBetween } from '../graph';
import { CELL_COUNT, COLUMNS, neighboursOf } from '../layout';
import { MazeEvidence } from './explain/evidence';
import { marksOf } from './rules';
import type { VisitedMark } from './rules';
import type { MazeRun, MazeRunner } from './runner';

/** A solution may jump instead of calling for a cell's last neighbour, so its calls may nest less deep than its paths. */
const LEAST_CALLS_PER_CELL = 1 / 6;
/** Of the dead ends that a recursive search leaves, it leaves most by returning. Those one cell long need no call. */
const LEAST_RETURNS_PER_DEAD_END = 1 / 3;
const RUNS_TRIED = 3;

/** A jump, or a branch that was taken. Positions are word indexes. */
interface Transfer {
  step: number;
  from: number;
  /** Undefined for a branch, which can't be a return. */
  to: number | undefined;
  hasLink: boolean;
}

/** A call that came back, as the marks that were made during it: from index `first` up to before `end`. */
interface MarkSpan {
  first: number;
  end: number;
}

/** `runs` are a few that marked all cells. */
export function judgeRecursion(runner: MazeRunner, runs: MazeRun[]): MazeFinding | undefined {
  if (runs.some(isPlainlyRecursive)) return undefined;
  let flaw: string | undefined;
  for (const run of runs.slice(0, RUNS_TRIED).reverse()) {
    const transfers = transfersOf(runner, run);
    // A return address may also be worked out by hand, before a plain branch.
    flaw = flawIn(run, transfers, ({ hasLink }) => hasLink) && flawIn(run, transfers, () => true);
    if (!flaw) return undefined;
  }
  const evidence = new MazeEvidence(runner, runs[0]);
  return evidence.toFinding({
    code: 'not-recursive',
    step: (evidence.run.mazeStores[0] ?? evidence.run.visitedStores[0]).step,
    message: `The maze is not made by recursion: ${flaw}.`,
    remedy:
      'The assignment asks for the recursive algorithm: perfect_maze calls itself on each unvisited neighbour, and returns from a dead end.',
  });
}

/** Spares most solutions a slow run: their calls link LP, so the machine has counted them at each mark. */
function isPlainlyRecursive(run: MazeRun): boolean {
  const marks = marksOf(run);
  const depths = marks.map(({ store }) => store.depth);
  const deadEnds = deadEndsOf(marks);
  const returns = deadEnds.filter((index) => depths[index] < depths[index - 1]).length;
  return (
    run.oddReturns.every(({ isToCaller }) => isToCaller) &&
    new Set(depths).size >= CELL_COUNT * LEAST_CALLS_PER_CELL &&
    returns >= deadEnds.length * LEAST_RETURNS_PER_DEAD_END
  );
}

/** The indexes of the marks that follow a turn back. */
function deadEndsOf(marks: VisitedMark[]): number[] {
  return marks.flatMap(({ cell }, index) =>
    index > 0 && !neighboursOf(cell).includes(marks[index - 1].cell) ? index : [],
  );
}

function transfersOf(runner: MazeRunner, run: MazeRun): Transfer[] {
  const { solution, harness } = runner;
  const { machine } = harness;
  const { words, program } = solution;
  const transfers: Transfer[] = [];
  const sites = solution.ownCode.filter((wordIndex) => {
    const kind = solution.instructionAt(wordIndex)?.kind;
    const word = words[wordIndex];
    return (
      kind === 'jump' || alwaysBranches(word, program.profile) || (kind === 'branch' && rcOf(word) !== R31)
    );
  });
  function beforeFetch(from: number): boolean {
    const name = solution.instructionAt(from)?.name;
    const operand = machine.registers[raOf(words[from])];
    const to = name === 'JMP' ? wordIndexOf(operand) : undefined;
    if (name === 'JMP' || (name === 'BEQ') === (operand === 0))
      transfers.push({ step: machine.steps, from, to, hasLink: rcOf(words[from]) !== R31 });
    return false;
  }
  runner.run(run, { experiment: { watches: watching(sites), beforeFetch } });
  return transfers;
}

/** Why the calls of a run are not what makes its search go deeper and turn back, if they are not. */
function flawIn(
  run: MazeRun,
  transfers: Transfer[],
  mayCall: (transfer: Transfer) => boolean,
): string | undefined {
  const marks = marksOf(run);
  const spans = spansOfCalls(transfers, marks, mayCall);
  const depths = marks.map(() => 0);
  for (const { first, end } of spans) for (let index = first; index < end; index++) depths[index]++;
  const [depth, pathCells] = [Math.max(...depths) + 1, longestPath(run)];
  if (depth < Math.max(6, pathCells * LEAST_CALLS_PER_CELL))
    return `it has a path of ${pathCells} cells, yet calls that visit cells and return nest only ${depth} deep`;
  if (firstTurnTooSoon(marks) >= 0) return undefined;

  const deadEnds = deadEndsOf(marks);
  const returns = deadEnds.filter((index) =>
    spans.some(({ first, end }) => end === index && end - first > 1),
  ).length;
  if (returns >= deadEnds.length * LEAST_RETURNS_PER_DEAD_END) return undefined;
  return `it turns back from ${counted(deadEnds.length, 'dead end')}, but from only ${returns} by returning`;
}

/** A call is a transfer whose next word a later jump comes back to. Calls with the very same marks count as one. */
function spansOfCalls(
  transfers: Transfer[],
  marks: VisitedMark[],
  mayCall: (transfer: Transfer) => boolean,
): MarkSpan[] {
  const spans: MarkSpan[] = [];
  const pending: { returnWord: number; first: number }[] = [];
  const pendingCounts = new Map<number, number>();
  const count = (word: number, change: number): unknown =>
    pendingCounts.set(word, (pendingCounts.get(word) ?? 0) + change);
  let end = 0;
  for (const transfer of transfers) {
    const { step, from, to } = transfer;
    while (end < marks.length && marks[end].store.step < step) end++;
    if (to !== undefined && pendingCounts.get(to)) {
      const ended = pending.splice(pending.findLastIndex(({ returnWord }) => returnWord === to));
      for (const { returnWord } of ended) count(returnWord, -1);
      const [{ first }] = ended;
      const latest = spans.at(-1);
      if (first < end && (latest?.first !== first || latest.end !== end)) spans.push({ first, end });
    } else if (mayCall(transfer)) {
      pending.push({ returnWord: from + 1, first: end });
      count(from + 1, 1);
    }
  }
  return spans;
}

/** How many cells lie on the longest path from the start cell to a corner. */
function longestPath({ maze, startCell }: MazeRun): number {
  const doors = openDoors(maze);
  const corners = [0, COLUMNS - 1, CELL_COUNT - COLUMNS, CELL_COUNT - 1];
  return Math.max(...corners.map((corner) => pathBetween(doors, startCell, corner)?.length ?? 0));
}

/** The index of the first mark from which the search does not go on, though it could, or -1. */
function firstTurnTooSoon(marks: VisitedMark[]): number {
  const seen = new Set<number>();
  return marks.findIndex(({ cell }, position) => {
    const open = neighboursOf(cell).filter((next) => !seen.has(next));
    seen.add(cell);
    return open.length > 0 && !open.includes(marks[position + 1]?.cell);
  });
}

/** A depth-first search always goes on to an unvisited neighbour of the newest cell, if that has one. */
export function judgeOrder(runner: MazeRunner, run: MazeRun): MazeFinding | undefined {
  const marks = marksOf(run);
  const index = firstTurnTooSoon(marks);
  if (index < 0) return undefined;
  const { cell, store } = marks[index + 1];
  return new MazeEvidence(runner, run).warning(
    'not-depth-first',
    store.step,
    `The search is not depth first: it turns to cell ${cell} while cell ${marks[index].cell}, the newest, still has an unvisited neighbour.`,
    'The maze is perfect all the same. In the algorithm of the course, each call tries all of its neighbours, and recurses at once.',
  );
}
