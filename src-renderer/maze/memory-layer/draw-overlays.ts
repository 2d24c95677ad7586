import { doorRectangle, type Door } from '../../../src-main/maze/doors';
import { CELL_COUNT, isCell, pixelOfBit, visitedBitOf } from '../../../src-main/maze/layout';
import { BIT_VALUE_SCALE } from '../../panes/memory-view/draw-labels';
import { monospace } from '../../ui/pixi/sketch';
import { themeValue } from '../../ui/pixi/theme';
import type { CellPair, Faults } from '../store';
import type { MazeSketch } from './maze-sketch';

/** The pixels to a bit from which a cell has room for its number. */
const CELL_NUMBER_SCALE = 4;

/** A line through the calls in progress, from a ring at the start cell to a square on the current one. */
export function drawRecursion(sketch: MazeSketch, cellPath: number[]): void {
  const cells = cellPath.filter(isCell);
  if (cells.length === 0) return;
  const accent = themeValue('--accent');
  sketch.trail(cells, accent, 1);
  sketch
    .dot(cells[0], 1.75)
    .fill(themeValue('--surface'))
    .stroke({ color: accent, width: sketch.camera.scale });
  sketch
    .area(sketch.floorOf(cells[cells.length - 1]), -sketch.camera.scale / 2)
    .fill(themeValue('--highlight'));
}

/** Cycles are rings, cut-off cells are crossed out, and damaged pixels are boxed. */
export function drawFaults(sketch: MazeSketch, { cycles, cutOffCells, damage, halfOpenDoors }: Faults): void {
  const { graphics, camera } = sketch;
  const { mazeAddress } = sketch.location;
  const error = themeValue('--error');
  const arm = 1.5 * camera.scale;

  for (const cell of cutOffCells) {
    const { x, y } = sketch.middleOf(cell);
    sketch.area(sketch.floorOf(cell)).fill(themeValue('--warning-soft'));
    graphics
      .moveTo(x - arm, y - arm)
      .lineTo(x + arm, y + arm)
      .moveTo(x + arm, y - arm)
      .lineTo(x - arm, y + arm);
    graphics.stroke({ color: themeValue('--warning'), width: Math.max(1, camera.scale / 2) });
  }
  for (const ring of cycles) sketch.trail(ring, error, 1.75, true);
  for (const { byteOffset, bits } of damage) {
    const [lowest, highest] = [31 - Math.clz32(bits & -bits), 31 - Math.clz32(bits)];
    const corner = pixelOfBit({ byteAddress: mazeAddress + byteOffset, bit: lowest });
    sketch
      .area({ ...corner, width: highest - lowest + 1, height: 1 }, 1)
      .fill({ color: error, alpha: 0.45 })
      .stroke({ color: error, width: 1 });
  }
  for (const door of halfOpenDoors)
    sketch.area(doorRectangle(door, mazeAddress), 2).stroke({ color: error, width: 2 });
}

export function drawRoute(sketch: MazeSketch, ends: CellPair, route: number[] | undefined): void {
  const color = themeValue(route ? '--success' : '--error');
  sketch.trail(route ?? [], color, 2);
  for (const cell of ends) sketch.dot(cell, 2.5).fill(color);
}

/** The door as it would look open, and the words that hold it. */
export function drawDoorPreview(sketch: MazeSketch, door: Door): void {
  const accent = themeValue('--accent');
  for (const byteAddress of door.addresses)
    sketch
      .area({ ...pixelOfBit({ byteAddress, bit: 0 }), width: 32, height: 1 })
      .fill({ color: accent, alpha: 0.25 });
  sketch
    .area(doorRectangle(door, sketch.location.mazeAddress), 1)
    .fill(themeValue('--surface'))
    .stroke({ color: accent, width: 2 });
}

/** Marks the spotlit cells, and the one in focus with its visited bit. */
export function drawCells(sketch: MazeSketch, spotlit: number[], inFocus: number | undefined): void {
  const mark = (cell: number, color: string): unknown =>
    sketch.area(sketch.floorOf(cell), 1).fill({ color, alpha: 0.3 }).stroke({ color, width: 2 });
  for (const cell of spotlit.filter(isCell)) mark(cell, themeValue('--highlight'));
  if (inFocus === undefined) return;
  const color = themeValue('--accent');
  mark(inFocus, color);
  const bit = pixelOfBit(visitedBitOf(inFocus, sketch.location.visitedAddress));
  sketch.area({ ...bit, width: 1, height: 1 }, 2).stroke({ color, width: 2 });
}

/** `crossedCells` have a line through them. */
export function drawCellNumbers(sketch: MazeSketch, crossedCells: Set<number>): void {
  const { scale } = sketch.camera;
  if (scale < CELL_NUMBER_SCALE || scale >= BIT_VALUE_SCALE) return;
  const style = monospace(Math.min(2.5 * scale, 22), '--text-muted');
  const crossedStyle = { ...style, color: themeValue('--text'), halo: themeValue('--surface') };
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    const { x, y } = sketch.middleOf(cell);
    sketch.labels.add(String(cell), x, y, crossedCells.has(cell) ? crossedStyle : style);
  }
}
