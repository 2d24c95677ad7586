// The maze as cells joined by open doors.
import { DisjointSets } from '../base/disjoint-sets';
import type { Door } from './doors';
import { CELL_COUNT } from './layout';

/** For each cell, the cells that one open door leads to. */
type Passages = number[][];

function passagesThrough(doors: readonly Door[]): Passages {
  const passages: Passages = Array.from({ length: CELL_COUNT }, () => []);
  for (const door of doors) addPassage(passages, door);
  return passages;
}

function addPassage(passages: Passages, { cells: [a, b] }: Door): void {
  passages[a].push(b);
  passages[b].push(a);
}

/** Every cell that `start` leads to, nearest first, with the cell from which it was reached. */
function explore(passages: Passages, start: number): Map<number, number> {
  const cameFrom = new Map([[start, start]]);
  for (const cell of cameFrom.keys()) {
    for (const next of passages[cell]) if (!cameFrom.has(next)) cameFrom.set(next, cell);
  }
  return cameFrom;
}

function shortestPath(passages: Passages, from: number, to: number): number[] | undefined {
  const towardEnd = explore(passages, to);
  const path = [from];
  for (let cell: number | undefined = from; cell !== to; path.push(cell)) {
    cell = towardEnd.get(cell);
    if (cell === undefined) return undefined;
  }
  return path;
}

/** The cells of a shortest way through `doors`, both ends included; undefined if there is none. */
export function pathBetween(doors: readonly Door[], from: number, to: number): number[] | undefined {
  return shortestPath(passagesThrough(doors), from, to);
}

/** The groups of cells that `doors` join, the largest first. */
export function regionsOf(doors: readonly Door[]): number[][] {
  const passages = passagesThrough(doors);
  const seen = new Set<number>();
  const regions: number[][] = [];
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    if (seen.has(cell)) continue;
    const region = [...explore(passages, cell).keys()];
    for (const member of region) seen.add(member);
    regions.push(region);
  }
  return regions.sort((a, b) => b.length - a.length);
}

/** One ring of cells for each door too many. The last cell of a ring leads back to its first. */
export function cyclesOf(doors: readonly Door[]): number[][] {
  const passages = passagesThrough([]);
  const groups = new CellGroups();
  const cycles: number[][] = [];
  for (const door of doors) {
    const ring = groups.join(...door.cells) ? undefined : shortestPath(passages, ...door.cells);
    if (ring) cycles.push(ring);
    addPassage(passages, door);
  }
  return cycles;
}

/** Tells, as doors open one by one, which of them join cells that were joined already. */
export class CellGroups extends DisjointSets {
  constructor() {
    super(CELL_COUNT);
  }
}
