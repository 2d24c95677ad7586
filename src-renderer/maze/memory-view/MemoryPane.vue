<script setup lang="ts">
import {
  DoorOpen,
  Download,
  Grid3x3,
  Layers,
  MousePointer2,
  Route,
  Scan,
  ZoomIn,
  ZoomOut,
} from '@lucide/vue';
import { clamp } from '@vueuse/core';
import { shallowRef, useTemplateRef } from 'vue';
import { doorAtPixel, isDoor } from '../../../src-main/maze/doors';
import {
  bitOfPixel,
  CELL_PIXELS,
  cellOfPixel,
  VIEW_HEIGHT,
  VIEW_WIDTH,
  type Pixel,
} from '../../../src-main/maze/layout';
import type { Subject } from '../../../src-main/protocol/debug';
import { openSubjectMenu } from '../../pane-kit/subjects/actions';
import CommandMenu from '../../pane-kit/CommandMenu.vue';
import { runCommand, useCommands } from '../../ui/commands';
import IconButton from '../../ui/IconButton.vue';
import { notify } from '../../ui/notices';
import { ARROW_KEYS, ZOOM_STEP, type Point } from '../../ui/pixi/pan-zoom';
import { useMachineStore } from '../../stores/machine';
import { useSelectionStore } from '../../stores/selection';
import { chooseTool, TOOLS } from './commands';
import { useMazeState } from './maze-state';
import { useMemoryStage } from './memory-stage';
import MemoryReadout from './MemoryReadout.vue';
import { OVERLAY_TITLES } from './overlays';
import { toggleDoor } from './toggle-door';

const TOOL_ICONS = { inspect: MousePointer2, door: DoorOpen, path: Route };

const machine = useMachineStore();
const selection = useSelectionStore();
const mazeState = useMazeState();
const host = useTemplateRef('host');
const panZoom = useMemoryStage(host, mazeState, (point) => act(pixelAt(point)));
/** Where the pointer or the arrow keys last were. */
const cursor = shallowRef<Pixel>({ x: 3, y: 6 });

const zoomCommand = {
  menu: 'view',
  submenu: { id: 'memoryView', title: 'Memory view' },
  section: 'layout',
} as const;
useCommands([
  { ...zoomCommand, id: 'memoryView.closer', title: 'Look closer', run: () => panZoom.zoomBy(ZOOM_STEP) },
  { ...zoomCommand, id: 'memoryView.fit', title: 'Show all 1,024 words', run: panZoom.fit },
]);

function pixelAt({ x, y }: Point): Pixel | undefined {
  const isInside = x >= 0 && x < VIEW_WIDTH && y >= 0 && y < VIEW_HEIGHT;
  return isInside ? { x: Math.floor(x), y: Math.floor(y) } : undefined;
}

function point(pixel: Pixel | undefined): void {
  if (pixel) cursor.value = pixel;
  selection.pointed = pixel ? { kind: 'word', ...bitOfPixel(pixel) } : null;
}

/** A cell's floor stands for the cell; every other pixel is its bit. */
function subjectAt(pixel: Pixel): Subject {
  const mazeAddress = machine.maze?.mazeAddress;
  const isFloor = mazeAddress !== undefined && !doorAtPixel(pixel, mazeAddress) && !isSet(pixel);
  const cell = isFloor ? cellOfPixel(pixel, mazeAddress) : undefined;
  return cell === undefined
    ? { kind: 'word', ...bitOfPixel(pixel) }
    : { kind: 'element', name: 'cell', index: cell };
}

function isSet({ x, y }: Pixel): boolean {
  return ((machine.frame.memory[0][(y * VIEW_WIDTH + x) >> 3] >> (x & 7)) & 1) === 1;
}

function act(pixel: Pixel | undefined): void {
  const { maze } = machine;
  const door = pixel && maze ? doorAtPixel(pixel, maze.mazeAddress) : undefined;
  if (door) selection.door = isDoor(door) ? door.cells : door;

  if (!maze || selection.tool === 'inspect') {
    selection.select(pixel ? subjectAt(pixel) : null);
    if (!door) selection.door = null;
  } else if (selection.tool === 'door') {
    if (door && isDoor(door)) void toggleDoor(door);
    else if (door) notify(door.reason);
  } else {
    const cell = pixel && cellOfPixel(pixel, maze.mazeAddress);
    selection.door = null;
    // Each click moves the older end.
    if (cell !== undefined) selection.pathEnds = [selection.pathEnds?.[1] ?? cell, cell];
  }
}

function onKey(event: KeyboardEvent): void {
  const arrow = ARROW_KEYS[event.key];
  if (arrow && !event.shiftKey) {
    const stride = event.ctrlKey || event.altKey ? CELL_PIXELS : 1;
    const x = clamp(cursor.value.x + stride * arrow.x, 0, VIEW_WIDTH - 1);
    const y = clamp(cursor.value.y + stride * arrow.y, 0, VIEW_HEIGHT - 1);
    point({ x, y });
    panZoom.keepInSight({ x, y });
  } else if (event.key === 'Enter' || event.key === ' ') act(cursor.value);
  else return;
  event.preventDefault();
}

function onMenu(event: MouseEvent): void {
  const pixel = event.button === 2 ? pixelAt(panZoom.toContent(event)) : cursor.value;
  openSubjectMenu(event, pixel ? subjectAt(pixel) : null);
}
</script>

<template>
  <div class="pane-body">
    <div class="pane-bar">
      <template v-if="machine.maze">
        <IconButton
          v-for="({ label }, tool) in TOOLS"
          :key="tool"
          class="small tool"
          :icon="TOOL_ICONS[tool]"
          :label
          show-label
          :pressed="selection.tool === tool"
          @click="chooseTool(tool)"
        />
      </template>
      <span v-else-if="machine.isLoaded" class="muted truncate"
        >This program is no maze: these are its first 1,024 words.</span
      >
      <span class="spacer" />
      <IconButton
        class="small"
        :icon="ZoomOut"
        label="Zoom out"
        shortcut="-"
        @click="panZoom.zoomBy(1 / ZOOM_STEP)"
      />
      <IconButton
        class="small"
        :icon="ZoomIn"
        label="Zoom in"
        shortcut="+"
        @click="panZoom.zoomBy(ZOOM_STEP)"
      />
      <IconButton
        class="small"
        :icon="Scan"
        label="Fit"
        shortcut="0"
        :disabled="panZoom.isFitted.value"
        @click="panZoom.fit"
      />
      <CommandMenu :ids="Object.keys(OVERLAY_TITLES).map((overlay) => `memoryView.overlay.${overlay}`)">
        <IconButton class="small" :icon="Layers" label="Overlays" />
      </CommandMenu>
      <CommandMenu :ids="['images.png', 'images.gif']">
        <IconButton class="small" :icon="Download" label="Export a picture" />
      </CommandMenu>
      <IconButton
        v-if="machine.maze"
        class="small"
        :icon="Grid3x3"
        label="Open this maze in the Studio"
        @click="runCommand('studio.openMemoryMaze')"
      />
    </div>
    <div
      ref="host"
      class="picture"
      role="application"
      tabindex="0"
      aria-label="Memory as pixels. Arrow keys point, by a cell with Control; Enter clicks; plus and minus zoom; Shift and an arrow pans."
      @pointermove="point(pixelAt(panZoom.toContent($event)))"
      @pointerleave="point(undefined)"
      @blur="point(undefined)"
      @keydown="onKey"
      @contextmenu="onMenu"
    />
    <MemoryReadout :maze-state />
  </div>
</template>

<style scoped>
.picture {
  position: relative;
  flex: 1;
  overflow: hidden;
  cursor: crosshair;
  touch-action: none;
}

.pane-bar {
  gap: 0.125rem;
}

@container (width < 29rem) {
  .tool {
    gap: 0;
    font-size: 0;
  }
}
</style>
