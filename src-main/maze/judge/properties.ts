// What the maze's judge can find to hold. An assignment gives points to each in a test, as its `property`.
import { diagnose } from '../diagnosis';
import { CELL_COUNT } from '../layout';
import { marksAllCells } from './rules';
import type { MazeRun } from './runner';

/** Each with the codes of the findings that are about it. */
export const PROPERTIES = {
  walls: ['damaged-wall', 'outer-wall', 'stray-write'],
  connected: ['unreachable'],
  acyclic: ['cycle'],
  bitmap: ['visited', 'ignores-arguments'],
  convention: [
    'register-clobbered',
    'stack-imbalance',
    'helper-convention',
    'borrowed-register',
    'unset-register',
  ],
  random: ['not-random', 'fixed-seed', 'few-mazes', 'biased-choice', 'extreme-random'],
  recursive: ['not-recursive', 'not-depth-first'],
};

export type Property = keyof typeof PROPERTIES;

export const ALL_PROPERTIES = Object.keys(PROPERTIES) as Property[];

/** To break nothing by doing next to nothing earns nothing. */
const LEAST_DOORS = CELL_COUNT / 8;

/** Those that one run shows not to hold. `random` and `recursive` are judged from several runs that mark all cells. */
export function propertiesBrokenBy(run: MazeRun): Property[] {
  if (run.ending !== 'return') return ALL_PROPERTIES;
  const { openDoors, halfOpenDoors, damage, regions, cycles } = diagnose(run.maze);
  const marksAll = marksAllCells(run);
  const opensDoors = openDoors.length >= LEAST_DOORS;
  const holds = {
    walls: opensDoors && halfOpenDoors.length === 0 && damage.length === 0 && !run.strayStore,
    connected: regions.length === 1,
    acyclic: opensDoors && cycles.length === 0,
    bitmap: marksAll,
    convention: (opensDoors || marksAll) && !run.breach,
  };
  return ALL_PROPERTIES.filter((property) => property in holds && !holds[property as keyof typeof holds]);
}
