// Whether a solution that draws perfect mazes does so by the assignment's algorithm: random, recursive, depth first.
import { isDeepStrictEqual } from 'node:util';
import { wordIndexOf } from '../../beta/architecture';
import { decode } from '../../beta/instructions';
import { openDoors } from '../../maze/decode';
import { pathBetween } from '../../maze/graph';
import { CELL_COUNT, COLUMNS, neighboursOf } from '../../maze/layout';
import { Evidence } from './explain/evidence';
import { DIRECTIONS } from './explain/moves';
import type { Rig, Run } from './rig';
import { marksOf } from './rules';
import { twinsOf } from './starts';
import type { Trace } from './trace';
import type { Finding } from './verdict';

/** Runs from the same cell, with other seeds, that must all draw the same maze for a solution to be called not random. */
const TWIN_RUNS = 3;
/** A solution may jump instead of calling for a cell's last neighbour, so its calls may nest less deep than its paths. */
const LEAST_CALLS_PER_CELL = 1 / 6;
/** A fair choice of one in three misses a direction this many times running with a chance of about 1 in 10^17. */
const CHOICES_FOR_BIAS = 100;

/** `runs` are a few that broke no rule. */
export function judgeAlgorithm(rig: Rig, runs: Run[]): Finding[] {
  const [first] = runs;
  const choices = choicesOf(runs);
  return [judgeRandomness(rig, first, choices), judgeRecursion(rig, runs) ?? judgeOrder(rig, first)].filter(
    (finding) => finding !== undefined,
  );
}

/** For each set of unvisited neighbours that an inner cell had on being entered, the directions taken first. */
type Choices = Map<string, { open: number[]; taken: Set<number>; count: number }>;

function choicesOf(runs: Run[]): Choices {
  const choices: Choices = new Map();
  for (const run of runs) {
    const order = marksOf(run).map(({ cell }) => cell);
    const seen = new Set<number>();
    order.forEach((cell, index) => {
      seen.add(cell);
      const neighbours = neighboursOf(cell);
      const open = neighbours.filter((next) => !seen.has(next)).map((next) => next - cell);
      const direction = order[index + 1] - cell;
      if (neighbours.length < 4 || open.length < 2 || !open.includes(direction)) return;
      const choice = choices.get(open.join()) ?? { open, taken: new Set(), count: 0 };
      choice.taken.add(direction);
      choice.count++;
      choices.set(open.join(), choice);
    });
  }
  return choices;
}

function judgeRandomness(rig: Rig, run: Run, choices: Choices): Finding | undefined {
  const isRepeated = twinsOf(run, TWIN_RUNS).every((twin) => isDeepStrictEqual(rig.run(twin).maze, run.maze));
  const bias = describeBias(choices);
  if (!isRepeated && !bias) return undefined;

  const evidence = new Evidence(rig, run);
  const stepOf = (name: string): number | undefined =>
    evidence.trace.find(0, Infinity, (step) => decode(evidence.trace.words[step])?.name === name);
  const [seedStep, randomStep] = [stepOf('SEED'), stepOf('RANDOM')];
  const step = randomStep ?? evidence.moves[0]?.step ?? run.mazeStores[0].step;
  if (!isRepeated) {
    const remedy =
      'Each order of the neighbours should be as likely as any other. Look at the range of each random index.';
    return evidence.warning('biased-choice', step, `The choice of neighbour is lopsided: ${bias}.`, remedy);
  }

  const sameMaze = `from cell ${run.startCell}, ${TWIN_RUNS + 1} different seeds all draw the same maze`;
  if (seedStep === undefined || randomStep === undefined) {
    return evidence.toFinding({
      code: 'not-random',
      step,
      message: `The choice of neighbour is not random: ${sameMaze}. ${randomStep === undefined ? 'RANDOM is never called.' : 'What RANDOM gives here has no effect on it.'}`,
      remedy: 'Shuffle the neighbours, or draw one at a time, with the number that RANDOM() leaves in R0.',
    });
  }
  const remedy = 'Remove SEED before you hand in. To repeat a run, give the lab a seed instead.';
  if ([...choices.values()].some(({ taken }) => taken.size > 1)) {
    return evidence.warning('fixed-seed', seedStep, `SEED fixes the random numbers: ${sameMaze}.`, remedy);
  }
  return evidence.toFinding({
    code: 'not-random',
    cause: 'reseeded',
    step: seedStep,
    message: `SEED restarts the random numbers again and again, so every cell makes the same choice: ${sameMaze}.`,
    remedy,
  });
}

/** A direction that was often open, and never taken first. */
function describeBias(choices: Choices): string | undefined {
  for (const [direction, name] of DIRECTIONS) {
    const chances = [...choices.values()].filter(({ open }) => open.includes(direction));
    const count = chances.reduce((sum, choice) => sum + choice.count, 0);
    if (count >= CHOICES_FOR_BIAS && chances.every(({ taken }) => !taken.has(direction))) {
      return `given a choice, the search never goes ${name} first`;
    }
  }
  return undefined;
}

/** How many cells lie on the longest path from the start cell to a corner. */
function longestPath({ maze, startCell }: Run): number {
  const doors = openDoors(maze);
  const corners = [0, COLUMNS - 1, CELL_COUNT - COLUMNS, CELL_COUNT - 1];
  return Math.max(...corners.map((corner) => pathBetween(doors, startCell, corner)?.length ?? 0));
}

function judgeRecursion(rig: Rig, runs: Run[]): Finding | undefined {
  const [run] = runs;
  const pathCells = longestPath(run);
  const neededDepth = Math.max(6, pathCells * LEAST_CALLS_PER_CELL);
  const depthAtWork = ({ mazeStores, visitedStores }: Run): number =>
    Math.max(...[...mazeStores, ...visitedStores].map(({ depth }) => depth));
  if (runs.some((candidate) => depthAtWork(candidate) >= neededDepth)) return undefined;
  const evidence = new Evidence(rig, run);
  if (nestingOfReturns(evidence.trace, run) >= neededDepth) return undefined;
  return evidence.toFinding({
    code: 'not-recursive',
    step: run.mazeStores[0].step,
    message: `The maze is perfect, but not made by recursion: it has a path of ${pathCells} cells, yet doors are opened at most ${depthAtWork(run)} deep in calls.`,
    remedy:
      'The assignment asks for the recursive algorithm: perfect_maze calls itself on each unvisited neighbour.',
  });
}

/**
 * How deep calls nest around the stores to the maze, whichever register links them: a call is any jump or branch
 * whose next word a later JMP comes back to.
 */
function nestingOfReturns(trace: Trace, { mazeStores }: Run): number {
  const storeSteps = new Set(mazeStores.map(({ step }) => step));
  const pending: { returnWord: number; nesting: number }[] = [];
  let deepest = 0;
  for (let step = trace.firstStep; step < trace.endStep - 1; step++) {
    const [word, next] = [trace.wordIndexes[step], trace.wordIndexes[step + 1]];
    const top = pending.at(-1);
    if (top && storeSteps.has(step)) top.nesting ||= 1;
    if (next === word + 1) continue;
    const isJump = decode(trace.words[step])?.kind === 'jump';
    const target = wordIndexOf(trace.operandsA[step]);
    const level = isJump ? pending.findLastIndex(({ returnWord }) => returnWord === target) : -1;
    if (level < 0) {
      pending.push({ returnWord: word + 1, nesting: 0 });
      continue;
    }
    const inner = pending.splice(level).reduce((most, { nesting }) => Math.max(most, nesting), 0);
    const caller = pending.at(-1);
    if (caller && inner > 0) caller.nesting = Math.max(caller.nesting, inner + 1);
    deepest = Math.max(deepest, inner);
  }
  return deepest;
}

/** A depth-first search always goes on to an unvisited neighbour of the newest cell, if that has one. */
function judgeOrder(rig: Rig, run: Run): Finding | undefined {
  const marks = marksOf(run);
  const seen = new Set<number>();
  const index = marks.findIndex(({ cell }, position) => {
    const open = neighboursOf(cell).filter((next) => !seen.has(next));
    seen.add(cell);
    return open.length > 0 && !open.includes(marks[position + 1]?.cell);
  });
  if (index < 0) return undefined;
  const { cell, store } = marks[index + 1];
  return new Evidence(rig, run).warning(
    'not-depth-first',
    store.step,
    `The search is not depth first: it turns to cell ${cell} while cell ${marks[index].cell}, the newest, still has an unvisited neighbour.`,
    'The maze is perfect all the same. In the algorithm of the course, each call tries all of its neighbours, and recurses at once.',
  );
}
