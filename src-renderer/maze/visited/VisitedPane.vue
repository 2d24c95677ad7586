<script setup lang="ts">
import { computed } from 'vue';
import { CELL_COUNT, isVisited, visitedBitOf } from '../../../src-main/maze/layout';
import NoMaze from '../NoMaze.vue';
import { useFocus } from '../../pane-kit/subjects/focus';
import { useMachineStore } from '../../stores/machine';
import VisitedGrid from './VisitedGrid.vue';
import { useMazeStore } from '../store';

const CELLS = [...Array(CELL_COUNT).keys()];

const maze = useMazeStore();
const machine = useMachineStore();
const focus = useFocus();

const summary = computed(() => {
  const [view] = machine.readableFrame.memory;
  const address = maze.location?.visitedAddress;
  const { element: cell } = focus.value;
  if (cell === undefined)
    return `${CELLS.filter((each) => isVisited(view, each, address)).length} of ${CELL_COUNT} cells visited`;
  const state = isVisited(view, cell, address) ? '1, visited' : '0, not visited';
  return `Cell ${cell} is bit ${visitedBitOf(cell).bit} of word ${cell >> 5}: ${state}`;
});
</script>

<template>
  <div v-if="maze.location" class="pane-body visited">
    <VisitedGrid order="displayed" :visited-address="maze.location.visitedAddress" />
    <VisitedGrid order="written" :visited-address="maze.location.visitedAddress" />
    <p class="truncate">{{ summary }}</p>
  </div>
  <NoMaze v-else />
</template>

<style scoped>
.visited {
  gap: 0.3em;
  padding: 0.4em 0.7em;
  font-size: clamp(
    10px,
    min(4 * var(--width-percent), 3.9 * var(--height-percent)),
    0.93 * var(--largest-text)
  );
}

p {
  flex: none;
  font-size: 1.08em;
}

/* The sixteen rows need the height. */
@container (height < 14.5rem) {
  .visited {
    gap: 0;
    padding-block: 0.1em;
  }
}
</style>
