<script setup lang="ts">
import { ArrowUpToLine, Download, Layers, MapPin } from '@lucide/vue';
import { clamp } from '@vueuse/core';
import { shallowRef, useTemplateRef } from 'vue';
import { MEMORY_BYTES } from '../../../src-main/beta/architecture';
import type { Subject } from '../../../src-main/protocol/debug';
import AddressField from '../../pane-kit/AddressField.vue';
import CommandMenu from '../../pane-kit/CommandMenu.vue';
import { extension } from '../../pane-kit/extension';
import ZoomButtons from '../../pane-kit/pictures/ZoomButtons.vue';
import { openSubjectMenu } from '../../pane-kit/subjects/actions';
import { useSelectionStore } from '../../stores/selection';
import { useCommands } from '../../ui/commands';
import IconButton from '../../ui/IconButton.vue';
import { isPlainKey } from '../../ui/keys';
import { ARROW_KEYS, ZOOM_STEP, type Point } from '../../ui/pixi/pan-zoom';
import { IN_MEMORY_VIEW_MENU } from './commands';
import { useMemoryStage } from './memory-stage';
import MemoryReadout from './MemoryReadout.vue';
import { overlayTitles } from './overlays';
import { useMemoryViewStore, VIEW, VIEW_BYTES } from './store';

/** In pixels: a byte across. */
const LONG_STRIDE = 8;

const selection = useSelectionStore();
const view = useMemoryViewStore();
const host = useTemplateRef('host');
const panZoom = useMemoryStage(host, (point) => act(pixelAt(point)));
/** Where the pointer or the arrow keys last were. */
const cursor = shallowRef<Point>({ x: 3, y: 6 });
/** Whether the field for an address stands in place of an extension's tools. */
const wantsAddress = shallowRef(false);

useCommands([
  {
    ...IN_MEMORY_VIEW_MENU,
    id: 'memoryView.closer',
    title: 'Look closer',
    run: () => panZoom.zoomBy(ZOOM_STEP),
  },
  { ...IN_MEMORY_VIEW_MENU, id: 'memoryView.fit', title: 'Show all 1,024 words', run: panZoom.fit },
]);

function goTo(byteAddress: number): void {
  view.startAt(byteAddress);
  wantsAddress.value = false;
  panZoom.fit();
}

function pixelAt({ x, y }: Point): Point | undefined {
  return view.bitmap.spotAt({ x, y }) && { x: Math.floor(x), y: Math.floor(y) };
}

function bitAt(pixel: Point | undefined): Subject | null {
  const spot = pixel && view.bitmap.spotAt(pixel);
  return spot ? { kind: 'word', ...spot } : null;
}

function point(pixel: Point | undefined): void {
  if (pixel) cursor.value = pixel;
  selection.pointed = bitAt(pixel);
}

function subjectAt(pixel: Point | undefined): Subject | null {
  const index = pixel && view.layer?.elementAt(pixel);
  const name = extension.value?.elements.name;
  return name && index !== undefined ? { kind: 'element', name, index } : bitAt(pixel);
}

function act(pixel: Point | undefined): void {
  view.layer?.click(pixel);
  if (!view.layer?.hasToolInHand()) selection.select(subjectAt(pixel));
}

function onKey(event: KeyboardEvent): void {
  const arrow = ARROW_KEYS[event.key];
  const jump = { PageUp: -VIEW_BYTES, PageDown: VIEW_BYTES, Home: -MEMORY_BYTES, End: MEMORY_BYTES }[
    event.key
  ];
  if (jump && isPlainKey(event)) view.startAt(view.firstAddress + jump);
  else if (arrow && !event.shiftKey) {
    const stride = event.ctrlKey || event.altKey ? LONG_STRIDE : 1;
    const x = clamp(cursor.value.x + stride * arrow.x, 0, VIEW.width - 1);
    const y = clamp(cursor.value.y + stride * arrow.y, 0, VIEW.height - 1);
    point({ x, y });
    panZoom.keepInSight({ x, y });
  } else if (event.key === 'Enter' || event.key === ' ') act(cursor.value);
  else return;
  event.preventDefault();
}

function onMenu(event: MouseEvent): void {
  openSubjectMenu(event, subjectAt(event.button === 2 ? pixelAt(panZoom.toContent(event)) : cursor.value));
}
</script>

<template>
  <div class="pane-body">
    <div class="pane-bar">
      <component :is="view.layer.tools" v-if="view.layer && !wantsAddress" />
      <template v-else>
        <AddressField @go="goTo" />
        <IconButton
          v-if="view.firstAddress > 0"
          class="small"
          :icon="ArrowUpToLine"
          label="Back to address 0"
          shortcut="Home"
          @click="goTo(0)"
        />
      </template>
      <span class="spacer" />
      <IconButton
        v-if="view.layer"
        class="small"
        :icon="MapPin"
        label="Go to an address"
        :pressed="wantsAddress"
        @click="wantsAddress = !wantsAddress"
      />
      <ZoomButtons :pan-zoom />
      <CommandMenu :ids="Object.keys(overlayTitles()).map((overlay) => `memoryView.overlay.${overlay}`)">
        <IconButton class="small" :icon="Layers" label="Overlays" />
      </CommandMenu>
      <CommandMenu :ids="['images.png', 'images.gif']">
        <IconButton class="small" :icon="Download" label="Export a picture" />
      </CommandMenu>
    </div>
    <div
      ref="host"
      class="picture"
      role="application"
      tabindex="0"
      aria-label="Memory as pixels. Arrow keys point, by eight with Alt; Enter clicks; plus and minus zoom; Shift and an arrow pans; Page Up and Page Down move through memory."
      @pointermove="point(pixelAt(panZoom.toContent($event)))"
      @pointerleave="point(undefined)"
      @blur="point(undefined)"
      @keydown="onKey"
      @contextmenu="onMenu"
    />
    <MemoryReadout />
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
</style>
