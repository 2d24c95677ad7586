import { clamp } from '@vueuse/core';
import type { Graphics } from 'pixi.js';
import {
  CELL_PIXELS,
  MAZE_ADDRESS,
  pixelOfBit,
  pixelOfCell,
  VIEW_BYTES,
  type Bit,
  type Pixel,
} from '../../../src-main/maze/layout';
import type { Camera } from '../../ui/pixi/pan-zoom';

export interface Area extends Pixel {
  width: number;
  height: number;
}

/** A cell's floor lies below its top wall and left of its right wall. */
export const FLOOR_PIXELS = CELL_PIXELS - 2;

/** Traces parts of memory in the pane's own pixels, so that lines keep their weight at any zoom. */
export class Sketch {
  constructor(
    readonly graphics: Graphics,
    readonly camera: Camera,
    readonly mazeAddress: number = MAZE_ADDRESS,
  ) {}

  toScreen({ x, y }: Pixel): Pixel {
    return { x: this.camera.x + x * this.camera.scale, y: this.camera.y + y * this.camera.scale };
  }

  middleOf(cell: number): Pixel {
    const { x, y } = this.floorOf(cell);
    return this.toScreen({ x: x + FLOOR_PIXELS / 2, y: y + FLOOR_PIXELS / 2 });
  }

  floorOf(cell: number): Area {
    const { x, y } = pixelOfCell(cell, this.mazeAddress);
    return { x, y: y + 2, width: FLOOR_PIXELS, height: FLOOR_PIXELS };
  }

  /** `grow` widens it on every side, in the pane's pixels. */
  area(area: Area, grow = 0): Graphics {
    const { x, y } = this.toScreen(area);
    const { scale } = this.camera;
    return this.graphics.rect(
      x - grow,
      y - grow,
      area.width * scale + 2 * grow,
      area.height * scale + 2 * grow,
    );
  }

  /** Undefined for a word that the view doesn't reach. */
  word(byteAddress: number, grow = 0): Graphics | undefined {
    if (byteAddress >= VIEW_BYTES) return undefined;
    return this.area({ ...pixelOfBit({ byteAddress, bit: 0 }), width: 32, height: 1 }, grow);
  }

  bit(bit: Bit, grow = 0): Graphics {
    return this.area({ ...pixelOfBit(bit), width: 1, height: 1 }, grow);
  }

  /** Strokes a line through the middles of cells. `width` is in bits, until that would hide them. */
  trail(cells: number[], color: string, width: number, isRing = false): void {
    if (cells.length < 2) return;
    this.graphics.poly(
      cells.map((cell) => this.middleOf(cell)),
      isRing,
    );
    this.graphics.stroke({
      color,
      width: width * clamp(this.camera.scale, 2, 5),
      cap: 'round',
      join: 'round',
    });
  }

  /** `radius` is in bits. */
  dot(cell: number, radius: number): Graphics {
    const { x, y } = this.middleOf(cell);
    return this.graphics.circle(x, y, radius * this.camera.scale);
  }
}
