<script setup lang="ts">
import {
  Cpu,
  Download,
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
import { useStudio } from './state/studio';

const studio = useStudio();
const playback = usePlayback();
</script>

<template>
  <ViewToolbar>
    <div class="row toolbar">
      <CommandButton
        v-if="studio.boards[0]?.kind === 'dungeon'"
        id="studio.walk"
        :icon="Gamepad2"
        label="Play"
        show-label
      />
      <template v-else>
        <span :title="playback.obstacle('generation')">
          <CommandButton id="studio.watchGeneration" :icon="Pickaxe" label="Watch generation" show-label />
        </span>
        <span :title="playback.obstacle('solving')">
          <CommandButton id="studio.watchSolving" :icon="ScanSearch" label="Watch solving" show-label />
        </span>
        <CommandButton id="studio.walk" :icon="Footprints" label="Walk" show-label />
        <CommandButton id="studio.solution" :icon="Route" label="Solution" show-label />
        <CommandButton id="studio.distances" :icon="Palette" label="Colour by distance" />
      </template>
      <span class="spacer" />
      <CommandButton id="studio.zoomOut" :icon="ZoomOut" label="Zoom out" />
      <CommandButton id="studio.zoomIn" :icon="ZoomIn" label="Zoom in" />
      <CommandButton id="studio.fit" :icon="Maximize" label="Fit" />
      <CommandButton
        id="studio.openMemoryMaze"
        :icon="Cpu"
        label="The Beta's maze"
        show-label
        class="minor"
      />
      <CommandButton id="studio.export" :icon="Download" label="Export" show-label class="minor" />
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

@container (width < 56rem) {
  .minor :deep(.button-label) {
    display: none;
  }
}
</style>
