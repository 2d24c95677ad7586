import { opposite } from '../directions';
import { POINTER_BITS, POINTER_SHIFT, pointerOf, Tile, VISITED, type Maze } from '../maze';
import type { Recorder } from '../recorder';
import { binaryTree } from './binary-tree';
import type { Carver } from './carver';

/** Tells the maze from the guards, which a walk bounces off. */
const IN_MAZE = 0x80;

/**
 * From each room outside the maze, walks at random until it meets the maze, and carves that walk less its loops.
 * Every possible maze is equally likely.
 */
export function wilson(carver: Carver): void {
  const { maze, recorder } = carver;
  const { rooms } = maze;
  // A single corridor is the only maze of its size, and the slowest of all to find by walking.
  if (maze.columns === 1 || maze.rows === 1) return binaryTree(carver);

  // Any root is fair. The centre is the soonest found.
  const root = maze.roomAt(maze.columns >> 1, maze.rows >> 1);
  rooms[root] |= IN_MAZE;
  recorder?.paintRoom(root, Tile.Floor);
  const sketch = recorder && new WalkSketch(maze, recorder);

  for (let start = maze.firstRoom, last = maze.lastRoom; start <= last; start++) {
    if (rooms[start] & (IN_MAZE | VISITED)) continue;
    sketch?.begin(start);
    walk(carver, start, sketch);
    for (let room = start; !(rooms[room] & IN_MAZE); room = carver.carve(room, pointerOf(rooms[room]))) {
      rooms[room] |= IN_MAZE;
    }
  }
}

/** Leaves each room pointing the way the walk last left it, which forgets the loops. */
function walk({ maze, random }: Carver, room: number, sketch: WalkSketch | undefined): void {
  const { rooms, steps } = maze;
  for (;;) {
    for (let dice = random.word(), throws = 16; throws > 0; throws--, dice >>= 2) {
      const direction = dice & 3;
      const next = room + steps[direction];
      const ahead = rooms[next];
      if (ahead & VISITED) continue;
      rooms[room] = (rooms[room] & ~POINTER_BITS) | (direction << POINTER_SHIFT);
      if (ahead & IN_MAZE) return;
      sketch?.move(direction);
      room = next;
    }
  }
}

/** Walks can wander for a very long time. A film that has grown this long shows only the carving. */
const MOST_SKETCHED_CHANGES = 2_000_000;

/** Shows a walk, and rubs out each loop as it closes. */
class WalkSketch {
  private head = 0;
  private moves: number[] = [];
  private readonly onWalk = new Set<number>();

  constructor(
    private readonly maze: Maze,
    private readonly recorder: Recorder,
  ) {}

  begin(room: number): void {
    this.head = room;
    this.moves = [];
    this.onWalk.clear();
    this.onWalk.add(room);
    this.recorder.paintRoom(room, Tile.Active);
  }

  move(direction: number): void {
    const next = this.head + this.maze.steps[direction];
    if (this.recorder.changeCount > MOST_SKETCHED_CHANGES) {
      while (this.moves.length > 0) this.retreat();
    } else if (this.onWalk.has(next)) {
      while (this.head !== next) this.retreat();
    } else {
      this.recorder.paintMove(this.head, direction, Tile.Active);
      this.moves.push(direction);
      this.onWalk.add(next);
      this.head = next;
    }
    this.recorder.endStep();
  }

  private retreat(): void {
    const back = opposite(this.moves.pop() ?? 0);
    this.recorder.paintRoom(this.head, Tile.Wall);
    this.recorder.paintSide(this.head, back, Tile.Wall);
    this.onWalk.delete(this.head);
    this.head += this.maze.steps[back];
  }
}
