<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed, reactive, watch } from 'vue';
import { doorBetween, isDoor } from '../../src-main/maze/doors';
import { useMachineStore } from '../stores/machine';
import { useSelectionStore, type CellPair } from '../stores/selection';
import DoorDetails from './DoorDetails.vue';

const machine = useMachineStore();
const selection = useSelectionStore();

/** With no door chosen, the one through which the run entered the current cell. */
const cells = computed<CellPair | undefined>((before) => {
  if (selection.door) return Array.isArray(selection.door) ? selection.door : undefined;
  const [from = 0, to] = machine.readableFrame.cellPath.slice(-2);
  const pair: CellPair = to === undefined ? [0, 1] : [from, to];
  return before?.[0] === pair[0] && before[1] === pair[1] ? before : pair;
});
const answer = computed(() =>
  cells.value ? doorBetween(...cells.value, machine.maze?.mazeAddress) : selection.door,
);

/** A field that is being emptied or half typed holds a string. */
const typed = reactive<(number | string)[]>(['', '']);
watch(cells, (pair) => Object.assign(typed, pair ?? ['', '']), { immediate: true });

function choose(): void {
  const [first, second] = typed;
  if (typeof first === 'number' && typeof second === 'number') selection.door = [first, second];
}
</script>

<template>
  <div>
    <div class="row">
      Between cells
      <input v-model.number="typed[0]" type="number" aria-label="First cell" @input="choose" />
      and
      <input v-model.number="typed[1]" type="number" aria-label="Second cell" @input="choose" />
      <span class="spacer" />
      <button
        v-if="selection.door"
        class="quiet muted"
        aria-label="Follow the run"
        title="Follow the run"
        @click="selection.door = null"
      >
        <X aria-hidden="true" />
      </button>
      <span v-else class="muted truncate">or click a wall</span>
    </div>
    <template v-if="answer && !Array.isArray(answer)">
      <DoorDetails v-if="isDoor(answer)" :door="answer" />
      <p v-else class="reason" role="status"><strong>No door here.</strong> {{ answer.reason }}</p>
    </template>
  </div>
</template>

<style scoped>
input {
  flex: none;
  width: 3.4em;
}

input::-webkit-inner-spin-button {
  display: none;
}

.reason {
  padding: 0.6em 0.8em;
  border-radius: var(--radius);
  background: var(--warning-soft);
}
</style>
