<!-- Says how the maze stands, and what the tool in hand does. -->
<script setup lang="ts">
import { computed } from 'vue';
import { CELL_COUNT } from '../../../src-main/maze/layout';
import { counted } from '../../../src-main/base/counted';
import { useMazeStore } from '../store';

const maze = useMazeStore();

const problems = computed(() => {
  const { cycles, cutOffCells, damage, halfOpenDoors } = maze.faults ?? {};
  const counts = {
    cycle: cycles,
    'cut-off cell': cutOffCells,
    'damaged byte': damage,
    'half-open door': halfOpenDoors,
  };
  return Object.entries(counts).flatMap(([noun, list]) => (list?.length ? [counted(list.length, noun)] : []));
});

const hint = computed(() => {
  const { pathEnds, tool, route } = maze;
  if (pathEnds) {
    const cells = `from cell ${pathEnds[0]} to cell ${pathEnds[1]}`;
    return route
      ? `The path ${cells} crosses ${counted(route.length - 1, 'door')}.`
      : `No path leads ${cells}.`;
  }
  return tool === 'door' ? 'Click a wall to open or close its door.' : undefined;
});
</script>

<template>
  <strong v-if="maze.diagnosis?.isPerfect" class="right">A perfect maze</strong>
  <span v-else-if="problems.length === 0"
    >{{ maze.diagnosis?.openDoors.length }} of {{ CELL_COUNT - 1 }} doors open</span
  >
  <strong v-else class="problem">{{ problems.join(', ') }}</strong>
  <span v-if="hint" class="muted truncate">{{ hint }}</span>
  <slot v-else />
</template>

<style scoped>
strong {
  font-weight: 600;
}
</style>
