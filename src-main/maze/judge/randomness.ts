// Whether the search is random.
import type { MazeFinding } from '../finding';
import { neighboursOf } from '../layout';
import { MazeEvidence } from './explain/evidence';
import { DIRECTIONS } from './explain/moves';
import { marksOf } from './rules';
import type { MazeRun, MazeRunner } from './runner';
import { twinsOf } from './starts';

/** Two of this many runs from one cell draw the same maze only if there are few to draw. More runs then count them. */
const TWIN_RUNS = { first: 6, counting: 32 };
/** A fair choice among three shuns one, or sticks to one, this many times running less than once in a billion. */
const TELLING_CHOICES = 60;

/** Where the search went first from a cell away from the borders. Directions are differences between cells. */
interface Choice {
  open: number[];
  taken: number;
}

/** `runs` are a few that marked all cells. */
export function judgeRandomness(runner: MazeRunner, runs: MazeRun[]): MazeFinding | undefined {
  const [run] = runs;
  const choicesByRun = runs.map(choicesOf);
  const choices = choicesByRun.flat();
  const hasRepeats = countMazes(runner, run, TWIN_RUNS.first) < TWIN_RUNS.first;
  const mazeCount = hasRepeats ? countMazes(runner, run, TWIN_RUNS.counting) : TWIN_RUNS.counting;
  const isRepeated = mazeCount <= TWIN_RUNS.counting / 2;
  const isRigid = choices.length >= TELLING_CHOICES && !choicesByRun.some(varies);
  const shunned = shunnedDirection(choices);
  if (!hasRepeats && !isRigid && !shunned) return undefined;

  const evidence = new MazeEvidence(runner, run);
  const { trace, moves } = evidence;
  const [seedStep, randomStep] = ['SEED', 'RANDOM'].map((name) =>
    trace.find(0, Infinity, (step) => trace.instructionAt(step)?.name === name),
  );
  const step = randomStep ?? moves[0]?.step ?? evidence.run.visitedStores[0].step;
  const sameMaze = `from cell ${run.startCell}, ${TWIN_RUNS.counting} different seeds ${mazeCount === 1 ? 'all draw the same maze' : `draw only ${mazeCount} different mazes`}`;
  const sameChoice = 'of the same unvisited neighbours, every cell picks the same one first';

  if (seedStep !== undefined && randomStep !== undefined && (isRigid || mazeCount === 1)) {
    const remedy = 'Remove SEED before you hand in. To repeat a run, give the lab a seed instead.';
    if (!isRigid)
      return evidence.warning('fixed-seed', seedStep, `SEED fixes the random numbers: ${sameMaze}.`, remedy);
    const message = `SEED restarts the random numbers again and again: ${sameChoice}.`;
    return evidence.toFinding({ code: 'not-random', cause: 'reseeded', step: seedStep, message, remedy });
  }
  if (isRigid || isRepeated) {
    const reason = isRepeated ? sameMaze : sameChoice;
    return evidence.toFinding({
      code: 'not-random',
      step,
      message: `The choice of neighbour is not random: ${reason}.${randomStep === undefined ? ' RANDOM is never called.' : ''}`,
      remedy:
        'In every call, shuffle the neighbours or draw one at a time, with the number that RANDOM() leaves in R0.',
    });
  }
  if (hasRepeats) {
    const remedy =
      'Draw a new RANDOM() for each choice, so that the whole maze does not follow from a few bits.';
    return evidence.warning('few-mazes', step, `The search is hardly random: ${sameMaze}.`, remedy);
  }
  return evidence.warning(
    'biased-choice',
    step,
    `The choice of neighbour is lopsided: given a choice, the search never goes ${shunned} first.`,
    'Each order of the neighbours should be as likely as any other. Look at the range of each random index.',
  );
}

/** How many different mazes so many runs draw from the start cell of `run`, which is one of them. */
function countMazes(runner: MazeRunner, run: MazeRun, runCount: number): number {
  const runs = [run, ...twinsOf(run, runCount - 1).map((twin) => runner.run(twin))];
  // The order of the marks decides a maze, even where its doors are drawn wrong.
  return new Set(
    runs.map((each) =>
      marksOf(each)
        .map(({ cell }) => cell)
        .join(),
    ),
  ).size;
}

/** Leaves out the start cell, so that one shuffle at the very beginning does not pass for a random search. */
function choicesOf(run: MazeRun): Choice[] {
  const order = marksOf(run).map(({ cell }) => cell);
  const seen = new Set<number>();
  return order.flatMap((cell, index) => {
    seen.add(cell);
    const neighbours = neighboursOf(cell);
    const open = neighbours.filter((next) => !seen.has(next)).map((next) => next - cell);
    const taken = order[index + 1] - cell;
    return index > 0 && neighbours.length === 4 && open.length > 1 && open.includes(taken)
      ? { open, taken }
      : [];
  });
}

/** Whether the same directions, open at two cells, led to two different choices. */
function varies(choices: Choice[]): boolean {
  const takenFrom = new Map(choices.map(({ open, taken }) => [open.join(), taken]));
  return choices.some(({ open, taken }) => takenFrom.get(open.join()) !== taken);
}

/** A direction that was often open, and never taken. */
function shunnedDirection(choices: Choice[]): string | undefined {
  for (const [direction, name] of DIRECTIONS) {
    const chances = choices.filter(({ open }) => open.includes(direction));
    if (chances.length >= TELLING_CHOICES && chances.every(({ taken }) => taken !== direction)) return name;
  }
  return undefined;
}
