<script setup lang="ts">
import { X } from '@lucide/vue';
import { refThrottled } from '@vueuse/core';
import { computed, reactive, watch } from 'vue';
import { cellPathOf } from '../../../src-main/maze/cell-path';
import { doorState, mazeBytes } from '../../../src-main/maze/decode';
import { doorBetween, isDoor } from '../../../src-main/maze/doors';
import { isVisited, neighboursOf, type MazeLocation } from '../../../src-main/maze/layout';
import type { Frame } from '../../../src-main/protocol/debug';
import { useMachineStore } from '../../stores/machine';
import DoorDetails from './DoorDetails.vue';
import { useMazeStore, type CellPair } from '../store';

/** During a run, each door stays long enough to be seen. */
const FOLLOW_INTERVAL_MS = 1000;

const maze = useMazeStore();
const machine = useMachineStore();

/** The door that the run has just opened, or else the one through which it entered the current cell. */
function latestDoor(
  { memory: [view], stack }: Frame,
  { mazeAddress, visitedAddress }: MazeLocation,
): CellPair {
  const cellPath = cellPathOf(stack);
  const cell = cellPath.at(-1);
  if (cell === undefined) return [0, 1];
  const next = neighboursOf(cell).find((neighbour) => {
    const door = doorBetween(cell, neighbour);
    return (
      !isVisited(view, neighbour, visitedAddress) &&
      isDoor(door) &&
      doorState(mazeBytes(view, mazeAddress), door) !== 'closed'
    );
  });
  return next === undefined ? [cellPath.at(-2) ?? neighboursOf(cell)[0], cell] : [cell, next];
}

const latest = computed(() => maze.location && latestDoor(machine.readableFrame, maze.location));
const throttled = refThrottled(latest, FOLLOW_INTERVAL_MS);

const cells = computed<CellPair | undefined>(() => {
  if (maze.door) return Array.isArray(maze.door) ? maze.door : undefined;
  return (machine.isMoving ? throttled.value : latest.value) ?? undefined;
});
const answer = computed(() =>
  cells.value ? doorBetween(...cells.value, maze.location?.mazeAddress) : maze.door,
);

/** A field that is being emptied or half typed holds a string. */
const typed = reactive<(number | string)[]>(['', '']);
watch([() => String(cells.value), () => maze.door], () => Object.assign(typed, cells.value ?? ['', '']), {
  immediate: true,
});

const isHalfTyped = computed(() => typed.some((cell) => typeof cell !== 'number'));
/** A click on the outer wall leaves both fields empty, and has its own answer. */
const awaitsCell = computed(() => isHalfTyped.value && (cells.value || typed.some((cell) => cell !== '')));

function choose(): void {
  if (!isHalfTyped.value) maze.door = [Number(typed[0]), Number(typed[1])];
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
        v-if="maze.door"
        class="quiet muted"
        aria-label="Choose no door"
        title="Choose no door"
        @click="maze.door = null"
      >
        <X aria-hidden="true" />
      </button>
      <span v-else class="muted truncate">or click a wall</span>
    </div>
    <p v-if="awaitsCell" class="muted" role="status">Type both cells, each from 0 to 255.</p>
    <template v-else-if="answer && !Array.isArray(answer)">
      <DoorDetails v-if="isDoor(answer)" :door="answer" />
      <p v-else class="reason" role="status"><strong>No door here.</strong> {{ answer.reason }}</p>
    </template>
  </div>
</template>

<style scoped>
input {
  flex: none;
  width: 3.4em;
  /* No spin buttons in Firefox; the next rule hides Chromium's. */
  appearance: textfield;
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
