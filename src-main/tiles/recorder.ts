import { stepsFor } from './directions';
import { IntList } from './int-list';
import type { Maze } from './maze';

/** Some work on a maze, step by step. */
export interface Film {
  /** Every tile before the first step, row after row. */
  start: Uint8Array;
  /** Each is `tileIndex << 8 | (before ^ after)`, so that one change both does and undoes. */
  changes: Int32Array;
  /** How many changes have been made when each step ends. */
  stepEnds: Int32Array;
}

/** Films an algorithm as it runs. The same code runs without one at full speed. */
export class Recorder {
  private readonly tiles: Uint8Array;
  private readonly tileSteps: Int32Array;
  private readonly changes = new IntList();
  private readonly stepEnds = new IntList();

  constructor(
    private readonly maze: Maze,
    private readonly start: Uint8Array,
  ) {
    this.tiles = start.slice();
    this.tileSteps = stepsFor(maze.width);
  }

  get changeCount(): number {
    return this.changes.length;
  }

  paintRoom(room: number, tile: number): void {
    this.paint(this.tileOf(room), tile);
  }

  /** Paints the tile between `room` and its neighbour. */
  paintSide(room: number, direction: number, tile: number): void {
    this.paint(this.tileOf(room) + this.tileSteps[direction], tile);
  }

  /** Paints a move from `room`: the side that it crosses and the room that it reaches. */
  paintMove(room: number, direction: number, tile: number): void {
    this.paintSide(room, direction, tile);
    this.paintRoom(room + this.maze.steps[direction], tile);
  }

  paintTile(x: number, y: number, tile: number): void {
    this.paint(y * this.maze.width + x, tile);
  }

  /** A step in which nothing changed is left out. */
  endStep(): void {
    const { changes, stepEnds } = this;
    const previousEnd = stepEnds.length > 0 ? stepEnds.at(stepEnds.length - 1) : 0;
    if (changes.length > previousEnd) stepEnds.push(changes.length);
  }

  finish(): Film {
    this.endStep();
    return {
      start: this.start,
      changes: this.changes.view().slice(),
      stepEnds: this.stepEnds.view().slice(),
    };
  }

  private tileOf(room: number): number {
    const { maze } = this;
    return (2 * maze.rowOf(room) + 1) * maze.width + 2 * maze.columnOf(room) + 1;
  }

  private paint(index: number, tile: number): void {
    const difference = this.tiles[index] ^ tile;
    if (difference === 0) return;
    this.tiles[index] = tile;
    this.changes.push((index << 8) | difference);
  }
}
