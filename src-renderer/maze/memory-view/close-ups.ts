import { watch, type Ref } from 'vue';
import {
  CELL_PIXELS,
  isCell,
  pixelOfBit,
  pixelOfCell,
  VIEW_BYTES,
  type Pixel,
} from '../../../src-main/maze/layout';
import type { PanZoom } from '../../ui/pixi/pan-zoom';
import type { Size } from '../../ui/pixi/stage';
import { useMachineStore } from '../../stores/machine';
import { useSelectionStore, type Spotlight } from '../../stores/selection';
import { BIT_VALUE_SCALE } from './draw-labels';

/** Bits left in sight around what is framed. */
const SURROUNDINGS = 2;

/** The opposite corners of each spotlit cell and word. */
function cornersOf({ cells = [], words = [] }: Spotlight, mazeAddress: number | undefined): Pixel[] {
  const corners = ({ x, y }: Pixel, width: number, height: number): Pixel[] => [
    { x, y },
    { x: x + width, y: y + height },
  ];
  return [
    ...cells
      .filter(isCell)
      .flatMap((cell) => corners(pixelOfCell(cell, mazeAddress), CELL_PIXELS, CELL_PIXELS)),
    ...words
      .filter((address) => address < VIEW_BYTES)
      .flatMap((byteAddress) => corners(pixelOfBit({ byteAddress, bit: 0 }), 32, 1)),
  ];
}

/** Frames a spotlight that asks for a close-up, and shows the whole view again after it. */
export function useCloseUps(panZoom: PanZoom, size: Readonly<Ref<Size>>): void {
  const machine = useMachineStore();
  const selection = useSelectionStore();

  watch([() => selection.spotlight, size], ([spotlight, { width, height }], [previous]) => {
    const corners = spotlight.zoom ? cornersOf(spotlight, machine.maze?.mazeAddress) : [];
    if (corners.length === 0) return previous.zoom && panZoom.fit();
    const [[left, right], [top, bottom]] = (['x', 'y'] as const).map((axis) => {
      const positions = corners.map((corner) => corner[axis]);
      return [Math.min(...positions) - SURROUNDINGS, Math.max(...positions) + SURROUNDINGS];
    });
    // Cells alone are shown with their numbers, which give way to bit values closer in.
    const largestScale = spotlight.words?.length ? Infinity : BIT_VALUE_SCALE - 1;
    const scale = Math.min(width / (right - left), height / (bottom - top), largestScale);
    panZoom.lookAt({ x: (left + right) / 2, y: (top + bottom) / 2 }, scale);
  });
}
