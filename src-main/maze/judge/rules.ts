// Whether a run is right. These rules know nothing of how a solution is written, which keeps the verdict fair;
// explain/ guesses at a solution's workings, but only ever about a run that has broken one of them.
import { isPerfectMaze } from '../diagnosis';
import { CELL_COUNT, neighboursOf } from '../layout';
import { VISITED_WORD } from './runner';
import type { MazeRun, MazeStore } from './runner';

const NEIGHBOURS = Array.from({ length: CELL_COUNT }, (_, cell) => neighboursOf(cell));

/** Everything but the calling convention. */
export function doesItsWork(run: MazeRun): boolean {
  return (
    run.ending === 'return' && run.strayStore === undefined && marksAllCells(run) && isPerfectMaze(run.maze)
  );
}

export function marksAllCells(run: MazeRun): boolean {
  return run.visited.every((word) => word === -1) && firstWrongMark(run) === undefined;
}

/** A store that set a bit of the visited bitmap. */
export interface VisitedMark {
  cell: number;
  store: MazeStore;
}

/** The cell of the lowest of `bits` in a word of the bitmap. */
export function cellOfBits(wordIndex: number, bits: number): number {
  return 32 * (wordIndex - VISITED_WORD) + 31 - Math.clz32(bits & -bits);
}

export function marksOf({ visitedStores }: MazeRun): VisitedMark[] {
  return visitedStores
    .filter(({ before, after }) => (after & ~before) !== 0)
    .map((store) => ({ cell: cellOfBits(store.target, store.after & ~store.before), store }));
}

/**
 * The marked cells must grow outward from the start cell, one at a time, and never shrink. That holds whether a
 * cell is marked by its own call or by its caller, and before its door opens or after.
 */
export function firstWrongMark({ visitedStores, startCell }: MazeRun): MazeStore | undefined {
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
