<script setup lang="ts">
import { computed } from 'vue';
import { CELL_COUNT, isVisited, visitedBitOf } from '../../../src-main/maze/layout';
import NoProgram from '../../pane-kit/NoProgram.vue';
import { useFocus } from '../../pane-kit/subjects/focus';
import { useMachineStore } from '../../stores/machine';
import VisitedGrid from './VisitedGrid.vue';

const CELLS = [...Array(CELL_COUNT).keys()];

const machine = useMachineStore();
const focus = useFocus();

const summary = computed(() => {
  const [view] = machine.readableFrame.memory;
  const address = machine.maze?.visitedAddress;
  const { cell } = focus.value;
  if (cell === undefined)
    return `${CELLS.filter((each) => isVisited(view, each, address)).length} of ${CELL_COUNT} cells visited`;
  const state = isVisited(view, cell, address) ? '1, visited' : '0, not visited';
  return `Cell ${cell} is bit ${visitedBitOf(cell).bit} of word ${cell >> 5}: ${state}`;
});
</script>

<template>
  <div v-if="machine.maze" class="pane-body visited">
    <VisitedGrid order="displayed" :visited-address="machine.maze.visitedAddress" />
    <VisitedGrid order="written" :visited-address="machine.maze.visitedAddress" />
    <p class="truncate">{{ summary }}</p>
  </div>
  <NoProgram v-else />
</template>

<style scoped>
.visited {
  gap: 0.3em;
  padding: 0.4em 0.7em;
  font-size: clamp(
    8px,
    min(4 * var(--width-percent), 3.9 * var(--height-percent)),
    0.93 * var(--largest-text)
  );
}

p {
  flex: none;
  font-size: 1.08em;
}
</style>
