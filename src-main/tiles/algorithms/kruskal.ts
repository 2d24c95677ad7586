import { EAST, SOUTH } from '../directions';
import { DisjointSets } from '../../base/disjoint-sets';
import { IntList } from '../int-list';
import { scramble } from '../random';
import type { Carver } from './carver';

/** Dealing the walls into piles and shuffling each is a fair shuffle that holds only one pile at a time. */
const PILES = 8;

/** Takes the walls in random order, and opens each that parts two rooms not yet connected. */
export function kruskal(carver: Carver): void {
  const { maze, random } = carver;
  const regions = new DisjointSets(maze.rooms.length);
  const dealKey = random.word();
  // A wall is `2 * room` for the room's east side, and one more for its south side.
  const walls = new IntList();
  const directionOf = (wall: number): number => (wall & 1 ? SOUTH : EAST);

  /** Leaves out walls inside a region now, in memory order, which is far cheaper than after the shuffle. */
  function dealRow(row: number, pile: number): void {
    const first = 2 * maze.roomAt(0, row);
    const lastEast = first + 2 * (maze.columns - 1);
    const hasSouth = row < maze.rows - 1;
    for (let wall = first; wall <= lastEast + 1; wall++) {
      if ((scramble(wall ^ dealKey) & (PILES - 1)) !== pile) continue;
      if (wall & 1 ? !hasSouth : wall === lastEast) continue;
      const room = wall >> 1;
      if (regions.rootOf(room) !== regions.rootOf(room + maze.steps[directionOf(wall)])) walls.push(wall);
    }
  }

  function openPile(): void {
    random.shuffle(walls.view());
    while (walls.length > 0) {
      const wall = walls.pop();
      const room = wall >> 1;
      const direction = directionOf(wall);
      if (regions.join(room, room + maze.steps[direction])) carver.carve(room, direction);
    }
  }

  for (let pile = 0; pile < PILES; pile++) {
    for (let row = 0; row < maze.rows; row++) dealRow(row, pile);
    openPile();
  }
}
