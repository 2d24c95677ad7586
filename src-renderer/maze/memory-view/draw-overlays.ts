import { doorRectangle, type Door } from '../../../src-main/maze/doors';
import { isCell, pixelOfBit, visitedBitOf, type MazeLocation } from '../../../src-main/maze/layout';
import type { Focus } from '../../pane-kit/subjects/focus';
import { themeValue } from '../../ui/pixi/theme';
import type { CellPair, Spotlight } from '../../stores/selection';
import type { Faults } from './maze-state';
import type { Sketch } from './sketch';

/** A line through the calls in progress, from a ring at the start cell to a square on the current one. */
export function drawRecursion(sketch: Sketch, cellPath: number[]): void {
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
export function drawFaults(sketch: Sketch, { cycles, cutOffCells, damage, halfOpenDoors }: Faults): void {
  const { graphics, camera, mazeAddress } = sketch;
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

export function drawRoute(sketch: Sketch, ends: CellPair, route: number[] | undefined): void {
  const color = themeValue(route ? '--success' : '--error');
  sketch.trail(route ?? [], color, 2);
  for (const cell of ends) sketch.dot(cell, 2.5).fill(color);
}

/** The door as it would look open, and the words that hold it. */
export function drawDoorPreview(sketch: Sketch, door: Door): void {
  const accent = themeValue('--accent');
  for (const address of door.addresses) sketch.word(address)?.fill({ color: accent, alpha: 0.25 });
  sketch
    .area(doorRectangle(door, sketch.mazeAddress), 1)
    .fill(themeValue('--surface'))
    .stroke({ color: accent, width: 2 });
}

export function drawSpotlight(sketch: Sketch, { cells = [], words = [] }: Spotlight): void {
  const color = themeValue('--highlight');
  for (const address of words)
    sketch.word(address, 1)?.fill({ color, alpha: 0.45 }).stroke({ color, width: 1 });
  for (const cell of cells.filter(isCell))
    sketch.area(sketch.floorOf(cell), 1).fill({ color, alpha: 0.3 }).stroke({ color, width: 2 });
}

export function drawFocus(
  sketch: Sketch,
  { byteAddress, bit, pointee, cell }: Focus,
  maze: MazeLocation | null,
): void {
  const color = themeValue('--accent');
  if (maze && cell !== undefined) {
    sketch.area(sketch.floorOf(cell), 1).fill({ color, alpha: 0.25 }).stroke({ color, width: 2 });
    sketch.bit(visitedBitOf(cell, maze.visitedAddress), 2).stroke({ color, width: 2 });
  }
  for (const address of [byteAddress, pointee]) {
    if (address !== undefined)
      sketch.word(address, 1.5)?.fill({ color, alpha: 0.2 }).stroke({ color, width: 1 });
  }
  if (byteAddress !== undefined && bit !== undefined)
    sketch.bit({ byteAddress, bit }, 1).stroke({ color, width: 2 });
}
