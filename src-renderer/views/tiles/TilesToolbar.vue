<script setup lang="ts">
import {
  Cpu,
  Download,
  FileCheck,
  Footprints,
  Gamepad2,
  Maximize,
  Palette,
  Pickaxe,
  Route,
  ScanSearch,
  ZoomIn,
  ZoomOut,
} from '@lucide/vue';
import ViewToolbar from '../../ui/ViewToolbar.vue';
import CommandButton from './CommandButton.vue';
import { usePlayback } from './state/playback';
import { useTiles } from './state/tiles';

const tiles = useTiles();
const playback = usePlayback();
</script>

<template>
  <ViewToolbar>
    <div class="row toolbar">
      <CommandButton
        v-if="tiles.boards[0]?.kind === 'dungeon'"
        id="tiles.walk"
        :icon="Gamepad2"
        label="Play"
        show-label
      />
      <template v-else>
        <span :title="playback.obstacle('generation')">
          <CommandButton id="tiles.watchGeneration" :icon="Pickaxe" label="Watch generation" show-label />
        </span>
        <span :title="playback.obstacle('solving')">
          <CommandButton id="tiles.watchSolving" :icon="ScanSearch" label="Watch solving" show-label />
        </span>
        <CommandButton id="tiles.walk" :icon="Footprints" label="Walk" show-label />
        <CommandButton id="tiles.solution" :icon="Route" label="Solution" show-label />
        <CommandButton id="tiles.distances" :icon="Palette" label="Colour by distance" />
      </template>
      <span class="spacer" />
      <CommandButton id="tiles.zoomOut" :icon="ZoomOut" label="Zoom out" />
      <CommandButton id="tiles.zoomIn" :icon="ZoomIn" label="Zoom in" />
      <CommandButton id="tiles.fit" :icon="Maximize" label="Fit" />
      <CommandButton id="tiles.openMemoryMaze" :icon="Cpu" label="The Beta's maze" show-label class="minor" />
      <CommandButton id="tiles.check" :icon="FileCheck" label="Check a maze…" show-label class="minor" />
      <CommandButton id="tiles.export" :icon="Download" label="Export" show-label class="minor" />
    </div>
  </ViewToolbar>
</template>

<style scoped>
.toolbar {
  flex: 1;
  flex-wrap: wrap;
  gap: 0 var(--space-1);
  container-type: inline-size;
}

span {
  display: flex;
}

@container (width < 64rem) {
  .minor :deep(.button-label) {
    display: none;
  }
}

@container (width < 50rem) {
  .toolbar > * {
    margin-right: -0.4375rem;
  }
}
</style>
