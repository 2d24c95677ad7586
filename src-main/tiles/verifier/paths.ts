// Properties 5 and 6, on a grid whose tiles are marked as the searches go.
import { opposite, stepsFor } from '../directions';
import { IntList } from '../int-list';
import type { Findings } from './findings';
import { OPEN, WALL, type Grid } from './grid';

export const REACHED = 0b10;
const BACK_SHIFT = 2;
export const ON_PATH = 0b1_0000;
export const SWEPT = 0b10_0000;
const SWEPT_BACK_SHIFT = 6;

/** Takes a grid whose edge is closed but for the two openings. What they don't lead to is left `SWEPT`, not `REACHED`. */
export function checkPaths(grid: Grid, findings: Findings): void {
  const { tiles, width } = grid;
  const [entrance, exit] = [1, tiles.length - 2];
  const steps = stepsFor(width);

  /** Marks what can be reached, each tile with its way back along a shortest path. Returns how many. */
  function flood(start: number, mark: number = REACHED): number {
    let count = 0;
    tiles[start] |= mark;
    for (let front = [start]; front.length > 0;) {
      const nextFront: number[] = [];
      for (const index of front) {
        for (let direction = 0; direction < 4; direction++) {
          const next = index + steps[direction];
          if (next < 0 || next >= tiles.length || tiles[next] !== OPEN) continue;
          tiles[next] |= mark | (opposite(direction) << BACK_SHIFT);
          nextFront.push(next);
        }
      }
      count += front.length;
      front = nextFront;
    }
    return count;
  }

  /** Explores all that hangs off one tile of the path. To meet the path anywhere else is a second way through. */
  const pending = new IntList();
  function sweep(origin: number): void {
    pending.push(origin);
    while (pending.length > 0) {
      const index = pending.pop();
      for (let direction = 0; direction < 4; direction++) {
        const next = index + steps[direction];
        if (tiles[next] === WALL || next === origin) continue;
        if (tiles[next] & ON_PATH) {
          if (index === origin) continue;
          const { line, column } = grid.positionOf(origin);
          const message = `a second path leaves the solution at line ${line}, column ${column}, and rejoins it here.`;
          findings.add('several-paths', grid.positionOf(next), message);
        } else if (!(tiles[next] & SWEPT)) {
          tiles[next] |= SWEPT | (opposite(direction) << SWEPT_BACK_SHIFT);
          pending.push(next);
        } else if (index < next && index !== origin && !cameFrom(index, next) && !cameFrom(next, index)) {
          findings.add('loop', grid.positionOf(index), 'A loop closes here, away from the solution.');
        }
      }
    }
  }
  const cameFrom = (index: number, from: number): boolean =>
    index + steps[tiles[index] >> SWEPT_BACK_SHIFT] === from;
  const stepBack = (index: number): number => index + steps[(tiles[index] >> BACK_SHIFT) & 3];

  const openings = [entrance, exit].filter((index) => tiles[index] === OPEN);
  const start = openings[0] ?? tiles.indexOf(OPEN);
  if (start >= 0) flood(start);
  if (openings.length === 2 && tiles[exit] & REACHED) {
    for (let index = exit; index !== entrance; index = stepBack(index)) tiles[index] |= ON_PATH;
    tiles[entrance] |= ON_PATH;
    for (let index = stepBack(exit); index !== entrance; index = stepBack(index)) sweep(index);
  } else if (openings.length === 2) {
    findings.add('no-path', grid.positionOf(exit), 'no path leads from the entrance to this exit.');
    flood(exit);
  }

  for (let index = tiles.indexOf(OPEN); index >= 0; index = tiles.indexOf(OPEN, index)) {
    const count = flood(index, SWEPT);
    const subject = count === 1 ? 'this open tile' : `the ${count} open tiles around here`;
    findings.add('unreachable', grid.positionOf(index), `${subject} can't be reached from an opening.`);
  }
}
