import { ALL_SIDES } from '../directions';
import { VISITED } from '../maze';
import { pickSide, visitedSides, type Carver } from './carver';

/** Walks at random until it is stuck, then hunts in reading order for an unvisited room next to the maze. */
export function huntAndKill(carver: Carver): void {
  const { maze, random } = carver;
  const { rooms, stride, firstRoom, lastRoom } = maze;

  function walk(room: number): void {
    for (;;) {
      rooms[room] |= VISITED;
      const unvisited = ALL_SIDES ^ visitedSides(rooms, room, stride);
      if (unvisited === 0) return;
      room = carver.carve(room, pickSide(unvisited, random.word()));
    }
  }

  // Starting in the corner makes the first unvisited room always a neighbour of the maze: one scan does every hunt.
  walk(firstRoom);
  for (let room = firstRoom; room <= lastRoom; room++) {
    if (rooms[room] & VISITED) continue;
    carver.carve(room, pickSide(carver.sidesTowardMaze(room), random.word()));
    walk(room);
  }
}
