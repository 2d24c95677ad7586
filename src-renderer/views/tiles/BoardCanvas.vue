<!-- One maze or dungeon, to pan, zoom and walk. -->
<script setup lang="ts">
import { computed, onBeforeUnmount, onUnmounted, useTemplateRef, watch, watchEffect } from 'vue';
import type { Board } from '../../../src-main/protocol/tiles';
import { ARROW_KEYS, usePanZoom } from '../../ui/pixi/pan-zoom';
import { useStage } from '../../ui/pixi/stage';
import { INKS } from './scene/dungeon-art';
import { DungeonScene } from './scene/dungeon-scene';
import { MazeScene } from './scene/maze-scene';
import { WITH_TEXTURES, type BoardScene } from './scene/scene';
import { leadingView, useSharedCamera } from './state/shared-camera';
import { usePlayback } from './state/playback';
import { isLongAndThin, useTiles } from './state/tiles';
import { useWalk } from './state/walk';

const { board } = defineProps<{ board: Board }>();

const MOST_SCALE = 64;
const LEAST_WHOLE_SCALE = 4;
/** A film whose work jumps about is followed only this often, so that the picture does not flicker. */
const MILLISECONDS_BETWEEN_JUMPS = 600;
const WALKING_SCALE = { maze: 12, dungeon: 40 };

const tiles = useTiles();
const walk = useWalk();
const playback = usePlayback();
const host = useTemplateRef('host');
const isWalked = computed(() => walk.board === board);

let scene: BoardScene | undefined;
const stage = useStage(host, (size) => {
  scene?.update(view.camera.value, size);
  followFilm();
});
const view = usePanZoom(host, {
  viewport: stage.size,
  content: () => board,
  maxScale: MOST_SCALE,
  margin: 16,
  snap: (scale) => (scale >= LEAST_WHOLE_SCALE ? Math.floor(scale) : scale),
  leaveArrowKeys: () => walk.board !== undefined,
});
useSharedCamera(view, stage.size);

function resetView(): void {
  if (isLongAndThin(board)) view.lookAt({ x: 0, y: 0 }, WALKING_SCALE[board.kind]);
  else view.fit();
}

let followed = { cursor: -1, time: 0 };
/** Most of a long, thin maze is out of sight, so the view goes where the film is at work. */
function followFilm(): void {
  const cursor = playback.reels[tiles.boards.indexOf(board)]?.cursor;
  if (
    cursor === undefined ||
    cursor === followed.cursor ||
    !isLongAndThin(board) ||
    leadingView.value !== view
  )
    return;
  if (playback.isPlaying && performance.now() - followed.time < MILLISECONDS_BETWEEN_JUMPS) return;
  const before = view.camera.value;
  view.keepInSight({ x: (cursor % board.width) + 0.5, y: Math.floor(cursor / board.width) + 0.5 });
  const hasMoved = view.camera.value !== before;
  followed = { cursor, time: hasMoved ? performance.now() : followed.time };
  if (hasMoved) stage.invalidate();
}

function lead(): void {
  leadingView.value = view;
}
// Also when the board that led has gone.
watchEffect(() => (leadingView.value ??= view));

watch(
  () => board,
  (shown, before) => {
    scene?.destroy(WITH_TEXTURES);
    scene =
      shown.kind === 'maze'
        ? new MazeScene(shown, stage.invalidate)
        : new DungeonScene(shown, stage.invalidate);
    stage.root.addChild(scene);
    stage.invalidate();
    if (shown.kind === 'dungeon' || shown.width !== before?.width || shown.height !== before.height)
      resetView();
  },
  { immediate: true },
);
onBeforeUnmount(() => scene?.destroy(WITH_TEXTURES));
onUnmounted(() => leadingView.value === view && (leadingView.value = undefined));

watch(
  () => (isWalked.value ? walk.position : undefined),
  (position, before) => {
    if (!position) return before && resetView();
    lead();
    host.value?.focus();
    const scale = Math.max(view.camera.value.scale, before ? 0 : WALKING_SCALE[board.kind]);
    view.lookAt({ x: position.x + 0.5, y: position.y + 0.5 }, scale);
  },
);
// Space then plays and pauses, instead of pressing the button that opened the film again.
watch(
  () => playback.subject,
  (subject) => subject && host.value?.focus(),
);

function onKey(event: KeyboardEvent): void {
  lead();
  const arrow = ARROW_KEYS[event.key];
  if (!arrow || !walk.board || event.shiftKey) return;
  event.preventDefault();
  void walk.move(arrow);
}
</script>

<template>
  <div
    ref="host"
    class="map-canvas"
    :style="board.kind === 'dungeon' ? { background: INKS.k } : undefined"
    role="application"
    tabindex="0"
    :aria-label="`${board.title}, ${board.width} by ${board.height} tiles. Arrow keys ${walk.board ? 'walk' : 'pan'}, plus and minus zoom, 0 fits.`"
    @keydown.capture="onKey"
    @pointerdown.capture="lead"
    @wheel.capture.passive="lead"
  />
</template>
