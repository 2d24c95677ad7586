<!-- A program's text maze, drawn, with the number of each broken property where it breaks. -->
<script setup lang="ts">
import { computed, onBeforeUnmount, onUnmounted, useTemplateRef, watch } from 'vue';
import { Tile, type CheckedMaze } from '../../../src-main/protocol/tiles';
import { packColor } from '../../ui/pixi/pixel-sprite';
import { usePanZoom } from '../../ui/pixi/pan-zoom';
import { useStage } from '../../ui/pixi/stage';
import { theme } from '../../ui/theme';
import { MAZE_COLOURS, tilePalette } from './scene/maze-colours';
import { PatchLayer } from './scene/patch-layer';
import { boxInSight, paintIndexed, WITH_TEXTURES } from './scene/scene';
import { useChecking } from './state/checking';
import { leadingView } from './state/shared-camera';

const { maze } = defineProps<{ maze: CheckedMaze }>();

const MOST_SCALE = 48;
const CLOSE_UP_SCALE = 16;

const checking = useChecking();
const host = useTemplateRef('host');
const stage = useStage(host, (size) => {
  // Read here, so that another theme draws again.
  void palette.value;
  patches.show(boxInSight(view.camera.value, size), view.camera.value);
});
const view = usePanZoom(host, {
  viewport: stage.size,
  content: () => maze,
  maxScale: MOST_SCALE,
  margin: 24,
});
leadingView.value = view;

const palette = computed(() => {
  const colours = MAZE_COLOURS[theme.value];
  const packed = tilePalette(colours, { floor: true, solution: false });
  packed[Tile.Solution] = packColor(colours.distances[1]);
  packed[Tile.Active] = packColor(colours.unreachable);
  return packed;
});
const patches = stage.root.addChild(
  new PatchLayer({
    board: maze,
    pixelsPerTile: 1,
    async fetch({ left, top, width, height }) {
      const bytes = new Uint8Array(width * height);
      for (let y = 0, start = top * maze.width + left; y < height; y++, start += maze.width)
        bytes.set(maze.tiles.subarray(start, start + width), y * width);
      return bytes;
    },
    paint: (pixels, bytes) => paintIndexed(pixels, bytes, palette.value),
    invalidate: stage.invalidate,
  }),
);
watch(palette, () => patches.repaint());

const marks = computed(() => {
  const { x, y, scale } = view.camera.value;
  return maze.findings.map(({ tile = { x: 0, y: 0 }, ...finding }) => ({
    ...finding,
    style: { left: `${x + (tile.x + 0.5) * scale}px`, top: `${y + (tile.y + 0.5) * scale}px` },
  }));
});

watch(
  () => maze.findings[checking.findingIndex ?? -1]?.tile,
  (tile) =>
    tile &&
    view.lookAt({ x: tile.x + 0.5, y: tile.y + 0.5 }, Math.max(CLOSE_UP_SCALE, view.camera.value.scale)),
);
onBeforeUnmount(() => patches.destroy(WITH_TEXTURES));
onUnmounted(() => leadingView.value === view && (leadingView.value = undefined));
</script>

<template>
  <div
    ref="host"
    class="map-canvas"
    role="application"
    tabindex="0"
    :aria-label="`The maze, ${maze.width} by ${maze.height} tiles. Arrow keys pan, plus and minus zoom, 0 fits.`"
  >
    <span
      v-for="({ property, severity, message, style }, index) in marks"
      :key="index"
      class="mark"
      :class="[severity, { chosen: checking.findingIndex === index }]"
      :style
      :title="message"
      @pointerdown.stop="checking.findingIndex = index"
      >{{ property ?? '!' }}</span
    >
  </div>
</template>

<style scoped>
.mark {
  position: absolute;
  width: 1.25rem;
  border: 2px solid var(--surface);
  border-radius: 50%;
  background: var(--error);
  box-sizing: content-box;
  color: var(--surface);
  font-weight: 700;
  line-height: 1.25rem;
  text-align: center;
  translate: -50% -50%;
  cursor: pointer;
}

.mark.warning {
  border-radius: var(--radius);
  background: var(--warning);
}

.mark.chosen {
  z-index: 1;
  outline: 3px solid var(--accent);
}
</style>
