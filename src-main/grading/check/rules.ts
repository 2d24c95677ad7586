// Whether a run is right. These rules know nothing of how a solution is written, which keeps the verdict fair;
// explain/ guesses at a solution's workings, but only ever about a run that has broken one of them.
import { isPerfectMaze } from '../../maze/diagnosis';
import { CELL_COUNT, neighboursOf } from '../../maze/layout';
import { VISITED_WORD } from './rig';
import type { OddReturn, Run, Store } from './rig';
import type { Solution } from './solution';

const NEIGHBOURS = Array.from({ length: CELL_COUNT }, (_, cell) => neighboursOf(cell));

/** Everything but the calling convention. */
export function doesItsWork(run: Run): boolean {
  return (
    run.ending === 'return' &&
    run.strayStore === undefined &&
    run.visited.every((word) => word === -1) &&
    firstWrongMark(run) === undefined &&
    isPerfectMaze(run.maze)
  );
}

/** Binds `perfect_maze` alone: how a solution calls its own helpers is its own affair. */
export function keepsConvention(run: Run, solution: Solution): boolean {
  return run.changedRegisters.length === 0 && firstBreach(run, solution) === undefined;
}

/**
 * The first time that a call of `perfect_maze` came back with a register changed. After a return to some other
 * place, which calls that are linked by hand make too, there is no telling which call is which.
 */
export function firstBreach({ oddReturns }: Run, solution: Solution): OddReturn | undefined {
  const first = oddReturns.find(({ entry, isToCaller }) => entry === solution.entry || !isToCaller);
  return first?.isToCaller ? first : undefined;
}

/** A store that set a bit of the visited bitmap. */
export interface Mark {
  cell: number;
  store: Store;
}

/** The cell of the lowest of `bits` in a word of the bitmap. */
export function cellOfBits(wordIndex: number, bits: number): number {
  return 32 * (wordIndex - VISITED_WORD) + 31 - Math.clz32(bits & -bits);
}

export function marksOf({ visitedStores }: Run): Mark[] {
  return visitedStores
    .filter(({ before, after }) => (after & ~before) !== 0)
    .map((store) => ({ cell: cellOfBits(store.target, store.after & ~store.before), store }));
}

/**
 * The marked cells must grow outward from the start cell, one at a time, and never shrink. That holds whether a
 * cell is marked by its own call or by its caller, and before its door opens or after.
 */
export function firstWrongMark({ visitedStores, startCell }: Run): Store | undefined {
  const isMarkable = new Uint8Array(CELL_COUNT);
  isMarkable[startCell] = 1;
  return visitedStores.find(({ target, before, after }) => {
    const added = after & ~before;
    if ((before & ~after) !== 0 || (added & (added - 1)) !== 0) return true;
    if (added === 0) return false;
    const cell = cellOfBits(target, added);
    for (const neighbour of NEIGHBOURS[cell]) isMarkable[neighbour] = 1;
    return isMarkable[cell] === 0;
  });
}
