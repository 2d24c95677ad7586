import { computed } from 'vue';
import { doorAtPixel, doorBetween, isDoor } from '../../../src-main/maze/doors';
import {
  bitOfPixel,
  CELL_PIXELS,
  cellOfPixel,
  columnOf,
  isCell,
  isMazeOrBitmap,
  LINE_BYTES,
  MAZE_BYTES,
  pixelOfCell,
  rowOf,
} from '../../../src-main/maze/layout';
import type { MemoryLayer } from '../../pane-kit/extension';
import { wordIn } from '../../pane-kit/machine-state';
import { isOverlayOn } from '../../panes/memory-view/overlays';
import { useMachineStore } from '../../stores/machine';
import { useSelectionStore } from '../../stores/selection';
import { useMazeStore } from '../store';
import {
  drawCellNumbers,
  drawCells,
  drawDoorPreview,
  drawFaults,
  drawRecursion,
  drawRoute,
} from './draw-overlays';
import { MazeSketch } from './maze-sketch';
import MazeCaption from './MazeCaption.vue';
import MazeTools from './MazeTools.vue';
import { applyTool } from './tools';

/** The maze's part of the memory view. */
export function mazeLayer(): MemoryLayer {
  const maze = useMazeStore();
  const machine = useMachineStore();
  const selection = useSelectionStore();
  const mazeAddress = (): number => maze.location?.mazeAddress ?? 0;
  const dimming = computed(() => {
    const { location } = maze;
    return location && isOverlayOn('dim')
      ? (byteAddress: number) => !isMazeOrBitmap(byteAddress, location)
      : undefined;
  });

  return {
    overlayTitles: {
      path: 'Current cell and recursion path',
      faults: 'Cycles, cut-off cells and damage',
      dim: 'Dim what is not maze or bitmap',
      numbers: 'Cell numbers and bit values, when zoomed in',
    },
    tools: MazeTools,
    caption: MazeCaption,
    hasToolInHand: () => maze.tool !== 'inspect',
    click: applyTool,
    dimming: () => dimming.value,
    firstLine: () => (mazeAddress() / LINE_BYTES) % CELL_PIXELS,

    // A cell's floor stands for the cell.
    elementAt(pixel) {
      const { byteAddress, bit } = bitOfPixel(pixel);
      const isSet = ((wordIn(machine.frame, byteAddress) ?? 0) >>> bit) & 1;
      return isSet || doorAtPixel(pixel, mazeAddress()) ? undefined : cellOfPixel(pixel, mazeAddress());
    },
    areaOfElement: (cell) =>
      isCell(cell)
        ? { ...pixelOfCell(cell, mazeAddress()), width: CELL_PIXELS, height: CELL_PIXELS }
        : undefined,

    // The assignment counts the maze's words from its own start.
    numberOfWord(byteAddress) {
      const offset = byteAddress - mazeAddress();
      return offset >= 0 && offset < MAZE_BYTES ? ['Maze word', `${offset / 4}`] : undefined;
    },
    describeElement: (cell, isBrief) => [
      'Cell',
      isBrief ? `${cell}` : `${cell} (row ${rowOf(cell)}, column ${columnOf(cell)})`,
    ],

    draw(plain, focus) {
      const { location, cellPath, faults, pathEnds, route, tool } = maze;
      if (!location) return;
      const sketch = new MazeSketch(plain, location);
      if (isOverlayOn('path')) drawRecursion(sketch, cellPath);
      if (isOverlayOn('faults') && faults) drawFaults(sketch, faults);
      if (pathEnds) drawRoute(sketch, pathEnds, route);
      const door = Array.isArray(maze.door) ? doorBetween(...maze.door, location.mazeAddress) : undefined;
      if (door && isDoor(door) && tool !== 'door') drawDoorPreview(sketch, door);
      drawCells(sketch, selection.spotlight.elements ?? [], focus.element);
      const crossedCells = [cellPath, faults?.cutOffCells ?? [], route ?? [], ...(faults?.cycles ?? [])];
      if (isOverlayOn('numbers')) drawCellNumbers(sketch, new Set(crossedCells.flat()));
    },
  };
}
