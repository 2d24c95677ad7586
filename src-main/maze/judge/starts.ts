import { JavaRandom } from '../../beta/machine/java-random';
import { CELL_COUNT } from '../layout';

/** One run's seed, and the cell that `main.asm` then starts from. */
export interface Start {
  seed: number;
  startCell: number;
}

const random = new JavaRandom(0);

export function startOf(seed: number): Start {
  random.setSeed(seed);
  return { seed, startCell: Math.abs(random.nextInt() % CELL_COUNT) };
}

/**
 * Seeds from `firstSeed` upward, chosen so that each 256 runs start once from every cell. As `main.asm` itself
 * picks the cell, a seed gives the same run in the debugger and in BSim.
 */
export function chooseStarts(count: number, firstSeed: number): Start[] {
  const starts: Start[] = [];
  const usedCells = new Set<number>();
  for (let seed = firstSeed | 0; starts.length < count; seed = (seed + 1) | 0) {
    const start = startOf(seed);
    if (usedCells.has(start.startCell)) continue;
    starts.push(start);
    if (usedCells.add(start.startCell).size === CELL_COUNT) usedCells.clear();
  }
  return starts;
}

/** Other seeds that start from the same cell. */
export function twinsOf({ seed, startCell }: Start, count: number): Start[] {
  const twins: Start[] = [];
  for (let next = seed + 1; twins.length < count; next++) {
    const start = startOf(next | 0);
    if (start.startCell === startCell) twins.push(start);
  }
  return twins;
}
