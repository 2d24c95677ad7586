<script setup lang="ts">
import { watch } from 'vue';
import NoMaze from '../NoMaze.vue';
import DoorMode from './DoorMode.vue';
import FreeMode from './FreeMode.vue';
import { maskMode } from './mode';
import PracticeMode from './PracticeMode.vue';
import { useMazeStore } from '../store';

const maze = useMazeStore();

// A click on a wall asks about that door, unless it would give a practice question away.
watch(
  () => maze.door,
  (door) => {
    if (door && maskMode.value === 'free') maskMode.value = 'door';
  },
);
</script>

<template>
  <NoMaze v-if="maskMode === 'door' && !maze.location" />
  <div v-else class="mask">
    <KeepAlive>
      <FreeMode v-if="maskMode === 'free'" />
      <PracticeMode v-else-if="maskMode === 'practice'" />
      <DoorMode v-else />
    </KeepAlive>
  </div>
</template>

<style scoped>
.mask {
  padding: 0.5em 0.7em;
  overflow: hidden auto;
  font-size: clamp(10px, min(3.6 * var(--width-percent), 4.3 * var(--height-percent)), var(--largest-text));
}

.mask > :deep(*) {
  display: flex;
  flex-direction: column;
  gap: 0.45em;
}

.mask :deep(:is(input, button)) {
  min-height: 1.9em;
  padding-inline: 0.5em;
}

.mask :deep(.row) {
  gap: 0.45em;
  white-space: nowrap;
}

.mask :deep(.lucide) {
  width: 1.2em;
  height: 1.2em;
}
</style>
