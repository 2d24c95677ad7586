import { isDeepStrictEqual } from 'node:util';
import { decode } from '../../beta/instructions';
import { neighboursOf } from '../../maze/layout';
import { Evidence } from './explain/evidence';
import { DIRECTIONS } from './explain/moves';
import type { Rig, Run } from './rig';
import { marksOf } from './rules';
import { twinsOf } from './starts';
import type { Finding } from './verdict';

/** How many other seeds must draw the same maze from the same cell, for the seed to be said to have no effect. */
const TWIN_RUNS = 3;
/** A fair choice among three shuns one, or sticks to one, this many times running less than once in a billion. */
const TELLING_CHOICES = 60;

/** Where the search went first from a cell away from the borders. Directions are differences between cells. */
interface Choice {
  open: number[];
  taken: number;
}

/** `runs` are a few that broke no rule. */
export function judgeRandomness(rig: Rig, runs: Run[]): Finding | undefined {
  const [run] = runs;
  const choicesByRun = runs.map(choicesOf);
  const choices = choicesByRun.flat();
  const isRepeated = twinsOf(run, TWIN_RUNS).every((twin) => isDeepStrictEqual(rig.run(twin).maze, run.maze));
  const isRigid = choices.length >= TELLING_CHOICES && !choicesByRun.some(varies);
  const shunned = shunnedDirection(choices);
  if (!isRepeated && !isRigid && !shunned) return undefined;

  const evidence = new Evidence(rig, run);
  const { trace, moves } = evidence;
  const [seedStep, randomStep] = ['SEED', 'RANDOM'].map((name) =>
    trace.find(0, Infinity, (step) => decode(trace.words[step])?.name === name),
  );
  const step = randomStep ?? moves[0]?.step ?? run.mazeStores[0].step;
  const sameMaze = `from cell ${run.startCell}, ${TWIN_RUNS + 1} different seeds all draw the same maze`;
  const sameChoice = 'of the same unvisited neighbours, every cell picks the same one first';

  if (seedStep !== undefined && randomStep !== undefined && (isRigid || isRepeated)) {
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
  return evidence.warning(
    'biased-choice',
    step,
    `The choice of neighbour is lopsided: given a choice, the search never goes ${shunned} first.`,
    'Each order of the neighbours should be as likely as any other. Look at the range of each random index.',
  );
}

/** Leaves out the start cell, so that one shuffle at the very beginning does not pass for a random search. */
function choicesOf(run: Run): Choice[] {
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
