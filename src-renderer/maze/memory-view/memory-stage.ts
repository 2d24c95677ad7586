import { usePreferredReducedMotion } from '@vueuse/core';
import { Graphics } from 'pixi.js';
import { computed, type Ref } from 'vue';
import { cellPathOf } from '../../../src-main/maze/cell-path';
import { doorBetween, isDoor } from '../../../src-main/maze/doors';
import { VIEW_HEIGHT, VIEW_WIDTH } from '../../../src-main/maze/layout';
import { useFocus } from '../../pane-kit/subjects/focus';
import { LabelLayer } from '../../ui/pixi/label-layer';
import { usePanZoom, type PanZoom, type Point } from '../../ui/pixi/pan-zoom';
import { useStage, type Size } from '../../ui/pixi/stage';
import { themeValue } from '../../ui/pixi/theme';
import { useMachineStore } from '../../stores/machine';
import { useSelectionStore } from '../../stores/selection';
import { BitPicture, type PictureOptions } from './bit-picture';
import { useCloseUps } from './close-ups';
import { drawAddresses, drawBitValues, drawCellNumbers } from './draw-labels';
import {
  drawDoorPreview,
  drawFaults,
  drawFocus,
  drawRecursion,
  drawRoute,
  drawSpotlight,
} from './draw-overlays';
import type { MazeState } from './maze-state';
import { useOverlays, type Overlay } from './overlays';
import { Sketch } from './sketch';

const VIEW = { x: 0, y: 0, width: VIEW_WIDTH, height: VIEW_HEIGHT };

/** Whole device pixels to a bit keep all walls equally thick. A pane too small for two takes what it can get. */
function snapScale(scale: number): number {
  const devicePixels = scale * devicePixelRatio;
  return (devicePixels >= 2 ? Math.floor(devicePixels) : devicePixels) / devicePixelRatio;
}

/** Draws memory and its overlays into `host`. */
export function useMemoryStage(
  host: Readonly<Ref<HTMLElement | null>>,
  mazeState: MazeState,
  onClick: (point: Point) => void,
): PanZoom {
  const machine = useMachineStore();
  const selection = useSelectionStore();
  const focus = useFocus();
  const overlays = useOverlays();
  const motion = usePreferredReducedMotion();
  const isOn = (overlay: Overlay): boolean => overlays.value[overlay] !== false;

  const picture = new BitPicture();
  const graphics = new Graphics();
  const labels = new LabelLayer();
  const stage = useStage(host, draw);
  stage.root.addChild(picture, graphics, labels);
  const panZoom = usePanZoom(host, {
    viewport: stage.size,
    content: () => VIEW,
    maxScale: 32,
    margin: 4,
    snap: snapScale,
    leaveArrowKeys: () => true,
    onClick,
  });

  useCloseUps(panZoom, stage.size);

  // Each of these changes far less often than the frame, which moves at every instruction.
  const view = computed<Uint8Array>((before) => {
    const now = machine.frame.memory[0];
    return before?.every((byte, address) => byte === now[address]) ? before : now;
  });
  const cellPath = computed<number[]>((before) => {
    const now = cellPathOf(machine.frame.stack);
    return before?.length === now.length && now.every((cell, index) => cell === before[index]) ? before : now;
  });
  /** Loading and resetting change bits, but no instruction wrote them. */
  const isFresh = computed(() => machine.frame.lastStep === 0 && selection.tool !== 'door');

  function glow(): PictureOptions['glow'] {
    if (!isOn('writes') || isFresh.value || !hasDrawn) return 'off';
    return motion.value === 'reduce' ? 'steady' : 'fading';
  }

  let hasDrawn = false;

  function draw(size: Size): void {
    const { maze } = machine;
    const camera = panZoom.camera.value;
    picture.position.set(camera.x, camera.y);
    picture.scale.set(camera.scale);
    const options = { emphasis: isOn('dim') ? maze : null, glow: glow() };
    if (picture.update(view.value, options, performance.now())) stage.invalidate();
    hasDrawn = true;

    graphics.clear();
    labels.clear();
    const sketch = new Sketch(graphics, camera, maze?.mazeAddress ?? 0);
    sketch.area(VIEW, 0.5).stroke({ color: themeValue('--border'), width: 1 });
    if (isOn('addresses')) drawAddresses(sketch, labels);
    if (maze) drawMaze(sketch);
    if (isOn('numbers')) drawBitValues(sketch, labels, view.value, options.emphasis, size);
    drawSpotlight(sketch, maze ? selection.spotlight : { words: selection.spotlight.words });
    drawFocus(sketch, focus.value, maze);
  }

  function drawMaze(sketch: Sketch): void {
    if (isOn('path')) drawRecursion(sketch, cellPath.value);
    if (isOn('faults') && mazeState.faults.value) drawFaults(sketch, mazeState.faults.value);
    if (selection.pathEnds) drawRoute(sketch, selection.pathEnds, mazeState.route.value);
    const door = Array.isArray(selection.door)
      ? doorBetween(...selection.door, sketch.mazeAddress)
      : undefined;
    if (door && isDoor(door) && selection.tool !== 'door') drawDoorPreview(sketch, door);
    if (!isOn('numbers')) return;
    const { cycles = [], cutOffCells = [] } = mazeState.faults.value ?? {};
    const crossedCells = [cellPath.value, cutOffCells, mazeState.route.value ?? [], ...cycles];
    drawCellNumbers(sketch, labels, new Set(crossedCells.flat()));
  }

  return panZoom;
}
