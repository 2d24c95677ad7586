import { ALL_SIDES, countSides, EAST_SIDE, NORTH, NORTH_SIDE, SOUTH_SIDE, WEST_SIDE } from './directions';
import { ON_SOLUTION, pointerOf, VISITED, type Maze } from './maze';

/** A branch is all that hangs off the solution at one opening. Lengths count tiles. */
export interface MazeStatistics {
  rooms: number;
  deadEnds: number;
  /** Rooms with three or four ways out. */
  junctions: number;
  /** From entrance to exit, both included. 0 if there is no way. */
  solutionLength: number;
  solutionTurns: number;
  branches: number;
  meanBranchLength: number;
  meanBranchTurns: number;
  meanBranchForks: number;
  /** Both are 0 in a perfect maze. Loops are counted among the rooms that can be reached. */
  loops: number;
  unreachableRooms: number;
}

/** Takes a maze that `solve` has marked. */
export function measure(maze: Maze): MazeStatistics {
  const counts = countBytes(maze);
  const sum = (worth: (byte: number) => number | boolean): number =>
    counts.reduce((total, count, byte) => total + count * Number(worth(byte)), 0);
  const isReached = (byte: number): boolean => (byte & VISITED) !== 0;
  const isOnBranch = (byte: number): boolean => isReached(byte) && !(byte & ON_SOLUTION);

  const reached = sum(isReached);
  const solutionRooms = sum((byte) => (byte & ON_SOLUTION) !== 0);
  const branches = sum((byte) => byte & ON_SOLUTION && countSides(byte) - 2);
  const perBranch = (total: number): number => (branches === 0 ? 0 : total / branches);
  const openings = solutionRooms > 0 ? 2 : 1;
  const passages = (sum((byte) => isReached(byte) && countSides(byte)) - openings) / 2;
  return {
    rooms: maze.roomCount,
    deadEnds: sum((byte) => countSides(byte) === 1),
    junctions: sum((byte) => countSides(byte) > 2),
    solutionLength: solutionRooms > 0 ? 2 * solutionRooms + 1 : 0,
    solutionTurns: solutionRooms > 0 ? countSolutionTurns(maze) : 0,
    branches,
    meanBranchLength: perBranch(2 * sum(isOnBranch)),
    meanBranchTurns: perBranch(sum((byte) => isOnBranch(byte) && isCorner(byte & ALL_SIDES))),
    meanBranchForks: perBranch(sum((byte) => isOnBranch(byte) && countSides(byte) > 2)),
    loops: passages - (reached - 1),
    unreachableRooms: maze.roomCount - reached,
  };
}

/** How many rooms have each value. A room's byte says all that the statistics need of it. */
function countBytes(maze: Maze): Int32Array {
  const { rooms, columns } = maze;
  const counts = new Int32Array(256);
  for (let row = 0; row < maze.rows; row++) {
    for (let room = maze.roomAt(0, row), end = room + columns; room < end; room++) counts[rooms[room]]++;
  }
  return counts;
}

function isCorner(sides: number): boolean {
  return countSides(sides) === 2 && sides !== (NORTH_SIDE | SOUTH_SIDE) && sides !== (EAST_SIDE | WEST_SIDE);
}

function countSolutionTurns({ rooms, steps, firstRoom, lastRoom }: Maze): number {
  let turns = 0;
  for (let room = lastRoom, heading = NORTH; room >= firstRoom; room += steps[heading]) {
    if (pointerOf(rooms[room]) !== heading) turns++;
    heading = pointerOf(rooms[room]);
  }
  return turns;
}
