import { stepsFor } from '../directions';
import type { Random } from '../random';
import type { Box, Size } from '../size';
import { WALL, type Dungeon } from './dungeon';

/** What a solid tile is part of. Tunnels avoid the later kinds, and dirt never replaces them. */
export const Stone = { Rock: 0, CaveWall: 1, Masonry: 2, VaultWall: 3 } as const;

export interface Room {
  plot: Box;
  /** The indices of its tiles, less any treasury's. */
  floor: number[];
  treasury: number[];
}

/** A dungeon while it is being built. */
export class BuildingSite implements Dungeon {
  readonly width: number;
  readonly height: number;
  readonly tiles: Uint8Array;
  readonly stone: Uint8Array;
  readonly steps: Int32Array;

  constructor(
    { width, height }: Size,
    readonly random: Random,
  ) {
    this.width = width;
    this.height = height;
    this.tiles = new Uint8Array(width * height).fill(WALL);
    this.stone = new Uint8Array(width * height);
    this.steps = stepsFor(width);
  }

  isInsideBorder(index: number): boolean {
    const x = index % this.width;
    return x > 0 && x < this.width - 1 && index > this.width && index < this.tiles.length - this.width;
  }
}
