import { clamp } from '@vueuse/core';
import type { Graphics } from 'pixi.js';
import { CELL_PIXELS, pixelOfCell, type MazeLocation, type Pixel } from '../../../src-main/maze/layout';
import { Sketch, type Area } from '../../ui/pixi/sketch';

/** A cell's floor lies below its top wall and left of its right wall. */
const FLOOR_PIXELS = CELL_PIXELS - 2;

/** Traces the cells of a maze in the memory view. */
export class MazeSketch extends Sketch {
  constructor(
    { graphics, labels, camera, viewport }: Sketch,
    readonly location: MazeLocation,
  ) {
    super(graphics, labels, camera, viewport);
  }

  middleOf(cell: number): Pixel {
    const { x, y } = this.floorOf(cell);
    return this.toScreen({ x: x + FLOOR_PIXELS / 2, y: y + FLOOR_PIXELS / 2 });
  }

  floorOf(cell: number): Area {
    const { x, y } = pixelOfCell(cell, this.location.mazeAddress);
    return { x, y: y + 2, width: FLOOR_PIXELS, height: FLOOR_PIXELS };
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
