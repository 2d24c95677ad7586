// Mistakes in the visited bitmap.
import { hex } from '../../../beta/architecture';
import { CELL_COUNT, VISITED_ADDRESS, isCell } from '../../layout';
import type { MazeStore } from '../runner';
import { cellOfBits, firstWrongMark, marksOf } from '../rules';
import type { MazeEvidence, MazeIncident } from './evidence';
import { DIRECTIONS } from './moves';

const WHERE_BITS_ARE =
  'Cell c is bit c % 32 of the word at visited + 4 × (c / 32), and bit 0 is the least significant.';
export const BITMAP_COUNTS_BYTES = 'Addresses count bytes. Multiply c / 32 by 4 before adding it to visited.';

/** The first store that clears a mark, or sets a wrong one. */
export function wrongMark(evidence: MazeEvidence): MazeIncident | undefined {
  const { run, moves } = evidence;
  const entered = new Set([run.startCell, ...moves.map(({ to }) => to)]);
  // With the calls' arguments, a wrong bit shows even where it lands beside the marked cells.
  const strangeMark = moves[0]?.call && marksOf(run).find(({ cell }) => !entered.has(cell))?.store;
  const store = firstWrongMark(run) ?? (run.ending === 'return' ? strangeMark : undefined);
  if (!store) return undefined;

  const { step, target, before, after } = store;
  const added = after & ~before;
  if ((before & ~after) !== 0) {
    const cell = cellOfBits(target, before & ~after);
    return {
      code: 'visited',
      cause: 'mark-erased',
      step,
      cells: [cell],
      message: `This store erases the visited bit of cell ${cell}: the word goes from ${hex(before)} to ${hex(after)}.`,
      remedy: 'Load the word, OR the new bit into it, and store it back. A mark is never removed.',
    };
  }
  if ((added & (added - 1)) !== 0) {
    return {
      code: 'visited',
      step,
      message: `This store marks several cells as visited at once: the word goes from ${hex(before)} to ${hex(after)}.`,
      remedy: `Set the one bit 1 << (c % 32). ${WHERE_BITS_ARE}`,
    };
  }
  return wrongBit(evidence, store, cellOfBits(target, added));
}

function wrongBit(
  { run, moves, someMoves, trace }: MazeEvidence,
  { step }: MazeStore,
  marked: number,
): MazeIncident | undefined {
  const latestMove = moves.findLast((move) => move.call && move.step < step);
  const isFirst = marksOf(run)[0].store.step === step;
  const current = latestMove?.to ?? (isFirst ? run.startCell : undefined);
  // The right bit of a wrong cell is the route's mistake.
  const isWrap = someMoves.some((move) => move.step === step && DIRECTIONS.has(move.to - move.from));
  if (current === marked || isWrap) return undefined;
  const incident = { code: 'visited' as const, step, cells: [marked] };
  if (current === undefined) {
    return {
      ...incident,
      message: `This store marks cell ${marked} as visited, but none of its neighbours has been.`,
      remedy: WHERE_BITS_ARE,
    };
  }
  const mistake = `this store marks cell ${marked} as visited, while the current cell is ${current}.`;
  if (current >= 32 && trace.addressAt(step) - VISITED_ADDRESS === current >> 5) {
    return {
      ...incident,
      cause: 'word-offset',
      message: `A word offset is used as a byte offset, so the address ${trace.addressAt(step)} is wrong: ${mistake}`,
      remedy: BITMAP_COUNTS_BYTES,
    };
  }
  if (marked === (current ^ 31)) {
    return {
      ...incident,
      cause: 'mirrored-bits',
      message: `The bits are mirrored: ${mistake}`,
      remedy: `The memory view draws bit 0 on the left. Use 1 << (c % 32), not 31 - c % 32. ${WHERE_BITS_ARE}`,
    };
  }
  return {
    ...incident,
    cause: 'wrong-bit',
    message: `The wrong bit is set: ${mistake}`,
    remedy: `The current cell is the argument at BP - 28. ${WHERE_BITS_ARE}`,
  };
}

/** The first cell that the search entered, and had not marked by the time it went on or came back. */
export function missingMark({ run, moves, trace }: MazeEvidence): MazeIncident | undefined {
  const marked = new Set(marksOf(run).map(({ cell }) => cell));
  const isDone = (cell: number): boolean =>
    run.ending === 'return' || moves.some(({ from }) => from === cell);
  const entries = [{ to: run.startCell, step: trace.firstStep }, ...moves];
  const index = entries.findIndex(({ to }) => isCell(to) && !marked.has(to) && isDone(to));
  if (index < 0 || (moves.length === 0 && run.mazeStores.length === 0)) return undefined;

  const { to: cell, step } = entries[index];
  const nextStep = entries[index + 1]?.step ?? Infinity;
  const attempt = run.visitedStores.find((store) => store.step > step && store.step < nextStep);
  return {
    code: 'visited',
    cause: 'not-marked',
    step: attempt?.step ?? step + 1,
    cells: [cell],
    message: attempt
      ? `This store should mark cell ${cell} as visited, but leaves its bit at 0.`
      : `The search enters cell ${cell}, but never marks it as visited.`,
    remedy: `Mark a cell before going on from it, or the search will come back. ${WHERE_BITS_ARE}`,
  };
}

/** The last resort, for a solution whose route is unknown. */
export function incompleteBitmap({ run }: MazeEvidence): MazeIncident | undefined {
  const cells = Array.from({ length: CELL_COUNT }, (_, cell) => cell).filter(
    (cell) => (run.visited[cell >> 5] & (1 << cell)) === 0,
  );
  if (run.ending !== 'return' || cells.length === 0) return undefined;
  return {
    code: 'visited',
    step: run.steps - 1,
    cells,
    message: `At the end, the visited bit of cell ${cells[0]} is 0${cells.length > 1 ? `, like ${cells.length - 1} more` : ''}.`,
    remedy: `Every cell must be marked. ${WHERE_BITS_ARE}`,
  };
}
