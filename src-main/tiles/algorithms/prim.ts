import { IntList } from '../int-list';
import { POINTER_BITS, Tile, VISITED } from '../maze';
import { pickSide, type Carver } from './carver';

/** No room points anywhere here, so those bits are free to say that it waits in the frontier. */
const IN_FRONTIER = POINTER_BITS;

/** Joins a random room of the frontier, the rooms next to the maze so far, to a random neighbour in the maze. */
export function prim(carver: Carver): void {
  const { random, recorder } = carver;
  const { rooms, steps } = carver.maze;
  const frontier = new IntList();

  function annex(room: number): void {
    rooms[room] |= VISITED;
    for (let direction = 0; direction < 4; direction++) {
      const neighbour = room + steps[direction];
      if (rooms[neighbour] & (VISITED | IN_FRONTIER)) continue;
      rooms[neighbour] |= IN_FRONTIER;
      frontier.push(neighbour);
      recorder?.paintRoom(neighbour, Tile.Active);
    }
  }

  const start = carver.randomRoom();
  recorder?.paintRoom(start, Tile.Floor);
  annex(start);
  while (frontier.length > 0) {
    const room = frontier.take(random.below(frontier.length));
    annex(room);
    carver.carve(room, pickSide(carver.sidesTowardMaze(room), random.word()));
  }
}
