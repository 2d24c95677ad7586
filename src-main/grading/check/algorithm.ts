// Whether a solution that draws perfect mazes does so by the assignment's algorithm: random, recursive, depth first.
import { wordIndexOf } from '../../beta/architecture';
import { decode } from '../../beta/instructions';
import { openDoors } from '../../maze/decode';
import { pathBetween } from '../../maze/graph';
import { CELL_COUNT, COLUMNS, neighboursOf } from '../../maze/layout';
import { Evidence } from './explain/evidence';
import { judgeRandomness } from './randomness';
import type { Rig, Run } from './rig';
import { marksOf } from './rules';
import type { Trace } from './trace';
import type { Finding } from './verdict';

/** A solution may jump instead of calling for a cell's last neighbour, so its calls may nest less deep than its paths. */
const LEAST_CALLS_PER_CELL = 1 / 6;

/** `runs` are a few that broke no rule. */
export function judgeAlgorithm(rig: Rig, runs: Run[]): Finding[] {
  const findings = [judgeRandomness(rig, runs), judgeRecursion(rig, runs) ?? judgeOrder(rig, runs[0])];
  return findings.filter((finding) => finding !== undefined);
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
    message: `The maze is perfect, but not made by recursion: it has a path of ${pathCells} cells, yet calls nest only ${depthAtWork(run)} deep where doors are opened.`,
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
