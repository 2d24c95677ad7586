// Mistakes in where the search goes: past a border, back to a visited cell, or not far enough.
import { doorState } from '../../decode';
import { DOORS } from '../../doors';
import { regionsOf } from '../../graph';
import {
  CELL_COUNT,
  VISITED_ADDRESS,
  VISITED_WORDS,
  columnOf,
  isCell,
  neighboursOf,
  rowOf,
} from '../../layout';
import { marksOf } from '../rules';
import { counted } from '../../../base/counted';
import { BITMAP_COUNTS_BYTES } from './bitmap';
import type { MazeCause, MazeEvidence, MazeIncident } from './evidence';
import { DIRECTIONS } from './moves';
import type { SearchMove } from './moves';

const BORDER_TESTS: Record<string, string> = {
  left: 'A cell has a left neighbour only if its column is greater than 0.',
  right: 'A cell has a right neighbour only if its column is less than nb_cols - 1.',
  up: 'A cell has a neighbour above only if its row is greater than 0.',
  down: 'A cell has a neighbour below only if its row is less than nb_rows - 1.',
};

/** The first move between two cells that are not neighbours. */
export function wrongMove({ someMoves }: MazeEvidence): MazeIncident | undefined {
  const move = someMoves.find(({ door }) => door === undefined);
  if (!move) return undefined;
  const { from, to, step } = move;
  const direction = DIRECTIONS.get(to - from);
  const cells = [from, to].filter(isCell);
  if (direction === undefined) {
    // Without the call's argument, this can't be told from a wrong bit in the bitmap.
    if (!move.call) return undefined;
    return {
      code: 'damaged-wall',
      cause: 'not-a-neighbour',
      step,
      cells,
      message:
        to === from
          ? `perfect_maze calls itself on its own cell ${from}, not on a neighbour.`
          : `perfect_maze goes on from cell ${from} to ${isCell(to) ? 'cell' : '"cell"'} ${to}, which is not one of its neighbours.`,
      remedy: `Its neighbours are ${neighboursOf(from).join(', ')}. Look at how the list is built and indexed, and at what is pushed as curr_cell.`,
    };
  }
  const wraps = isCell(to);
  return {
    code: 'outer-wall',
    cause: wraps ? 'border-wrap' : 'past-border',
    step,
    cells,
    message: wraps
      ? `The search wraps around the border: it goes ${direction} from cell ${from} (row ${rowOf(from)}, column ${columnOf(from)}) to cell ${to}, at the far end of row ${rowOf(to)}.`
      : `The search crosses the border: it goes ${direction} from cell ${from} to "cell" ${to}, outside the maze.`,
    remedy: BORDER_TESTS[direction],
  };
}

/** A fault in reading the visited bit of a cell that would lie before the first. */
export function lookPastBorder({ run, trace, solution }: MazeEvidence): MazeCause | undefined {
  let call = trace.callAt(run.steps);
  while (call && call.entry !== solution.entry) call = call.caller;
  if (run.ending !== 'fault' || !call || !trace.has(run.steps)) return undefined;
  const cell = call.args[4];
  for (const [offset, direction] of DIRECTIONS) {
    const isUsed = (step: number): boolean => trace.operandA(step) === cell + offset;
    if (!isCell(cell) || cell + offset >= 0 || trace.find(run.steps - 8, run.steps, isUsed) === undefined)
      continue;
    return {
      code: 'fault',
      cause: 'past-border',
      step: run.steps,
      cells: [cell],
      message: `The search crosses the border: from cell ${cell} it looks ${direction} at "cell" ${cell + offset}, and uses an address outside memory.`,
      remedy: BORDER_TESTS[direction],
    };
  }
  return undefined;
}

/** The first move to a cell that the search had been to, and had marked. */
export function revisit({ moves, run, trace }: MazeEvidence): MazeIncident | undefined {
  const markSteps = new Map(marksOf(run).map(({ cell, store }) => [cell, store.step]));
  const entered = new Set([run.startCell]);
  const move = moves.find(({ to }) => entered.size === entered.add(to).size);
  if (!move || (markSteps.get(move.to) ?? Infinity) > move.step) return undefined;
  const cells = [move.from, move.to].filter(isCell);
  const back = `goes from cell ${move.from} back to cell ${move.to}, although its visited bit is set.`;
  const wordOffset = move.to >> 5;
  const readsBitmap = (step: number): boolean =>
    trace.isLoad(step) && (trace.addressAt(step) - VISITED_ADDRESS) >>> 2 < VISITED_WORDS;
  const test = trace.findLast(0, move.step, readsBitmap);
  if (test !== undefined && wordOffset > 0 && trace.addressAt(test) === VISITED_ADDRESS + wordOffset) {
    return {
      code: 'cycle',
      cause: 'word-offset',
      step: test,
      cells,
      message: `A word offset is used as a byte offset: this load reads at ${VISITED_ADDRESS + wordOffset}, not at ${VISITED_ADDRESS + 4 * wordOffset}. So the search ${back}`,
      remedy: BITMAP_COUNTS_BYTES,
    };
  }
  return {
    code: 'cycle',
    cause: 'revisit',
    step: move.step,
    cells,
    message: `The search ${back}`,
    remedy:
      'Go on only if bit n % 32 of word n / 32 is 0. Look at which bit the test reads, and which way it branches.',
  };
}

/** The first move through a door that is still closed at the end. */
export function closedDoor(evidence: MazeEvidence): MazeIncident | undefined {
  const { moves, run } = evidence;
  // A door may be opened on the way back, so a run that was cut short proves nothing.
  if (run.ending !== 'return') return undefined;
  const index = moves.findIndex(({ door }) => door && doorState(run.maze, door) === 'closed');
  if (index < 0) return undefined;
  const { from, to, step, door } = moves[index];
  const crossing = `The search goes from cell ${from} to cell ${to}, but the door between them stays closed`;
  const idleStore = run.mazeStores.find(
    (store) =>
      store.step > (moves[index - 1]?.step ?? 0) &&
      store.step < (moves[index + 1]?.step ?? Infinity) &&
      store.before === store.after &&
      door?.addresses.includes(4 * store.target),
  );
  return {
    code: 'unreachable',
    cause: 'door-not-opened',
    cells: [from, to],
    step: idleStore?.step ?? step,
    message: idleStore ? `${crossing}: this store writes back the word unchanged.` : `${crossing}.`,
    remedy: 'The mask calculator, or betalab mask, shows the words and the mask that open it.',
  };
}

/** Cells that no door leads to, blamed on the call that gave up beside them. */
export function cutOffCells(evidence: MazeEvidence): MazeIncident | undefined {
  const { run, moves } = evidence;
  if (run.ending !== 'return') return undefined;
  const passable = DOORS.filter((door) => doorState(run.maze, door) !== 'closed');
  const reached = new Set(regionsOf(passable).find((region) => region.includes(run.startCell)));
  if (reached.size === CELL_COUNT) return undefined;
  const cells = Array.from({ length: CELL_COUNT }, (_, cell) => cell).filter((cell) => !reached.has(cell));
  const cutOff = `${counted(cells.length, 'cell')} can't be reached from the start cell ${run.startCell}`;
  const lastStep = run.steps - 1;

  if (run.mazeStores.length === 0 && moves.length === 0) {
    return {
      code: 'unreachable',
      cause: 'no-doors',
      step: lastStep,
      message: `perfect_maze returns without opening any door, so ${cutOff}.`,
      remedy: 'For each neighbour that is not yet visited, open the door to it and call perfect_maze on it.',
    };
  }
  const entered = new Set([run.startCell, ...moves.map(({ to }) => to)]);
  const missedBy = (cell: number): number | undefined =>
    isCell(cell) ? neighboursOf(cell).find((next) => !entered.has(next) && !reached.has(next)) : undefined;
  const [quitter] = [{ to: run.startCell, call: undefined }, ...moves]
    .filter(({ to }) => missedBy(to) !== undefined)
    .map(({ to, call }) => ({ cell: to, step: call?.returnStep ?? lastStep }))
    .sort((a, b) => a.step - b.step);
  if (!quitter) return { code: 'unreachable', step: lastStep, cells, message: `${cutOff}.` };
  return {
    code: 'unreachable',
    cause: 'neighbour-skipped',
    step: quitter.step,
    cells,
    message: `${cutOff}: the search leaves cell ${quitter.cell} for good without going to its neighbour ${missedBy(quitter.cell)}.`,
    remedy: whyCellsAreSkipped(moves, cells),
  };
}

function whyCellsAreSkipped(moves: SearchMove[], cutOff: number[]): string {
  const taken = new Set(moves.map(({ from, to }) => DIRECTIONS.get(to - from)));
  const neverTaken = Object.keys(BORDER_TESTS).find((direction) => !taken.has(direction));
  if (neverTaken && moves.length >= 30)
    return `The search never goes ${neverTaken}: look at the visited test, and at the test for that border. ${BORDER_TESTS[neverTaken]}`;
  for (const [name, lineOf] of [['row', rowOf] as const, ['column', columnOf] as const]) {
    if (cutOff.length > 3 && cutOff.every((cell) => lineOf(cell) === lineOf(cutOff[0]))) {
      return `They all lie in ${name} ${lineOf(cutOff[0])}: look for a test at that border that is off by one.`;
    }
  }
  return 'Every neighbour must be tried, also after a recursive call comes back. Look at the bounds of the loop, the shuffle and the visited test.';
}
