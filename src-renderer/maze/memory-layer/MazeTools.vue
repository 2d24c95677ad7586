<script setup lang="ts">
import { Grid3x3 } from '@lucide/vue';
import { runCommand } from '../../ui/commands';
import IconButton from '../../ui/IconButton.vue';
import { useMazeStore } from '../store';
import { chooseTool, TOOLS } from './tools';

const maze = useMazeStore();
</script>

<template>
  <IconButton
    v-for="({ label, icon }, tool) in TOOLS"
    :key="tool"
    class="small"
    :icon
    :label
    show-label
    :pressed="maze.tool === tool"
    @click="chooseTool(tool)"
  />
  <IconButton
    class="small"
    :icon="Grid3x3"
    label="Open this maze in the Studio"
    @click="runCommand('tiles.openMemoryMaze')"
  />
</template>

<style scoped>
@container (width < 31rem) {
  button {
    gap: 0;
    font-size: 0;
  }
}
</style>
