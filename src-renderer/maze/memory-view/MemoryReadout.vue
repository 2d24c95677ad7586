<!-- Describes the bit that is pointed at, or else the maze. -->
<script setup lang="ts">
import { computed } from 'vue';
import { hex } from '../../../src-main/beta/architecture';
import { CELL_COUNT, columnOf, MAZE_BYTES, rowOf, VIEW_BYTES } from '../../../src-main/maze/layout';
import { labelOf, wordIn } from '../../pane-kit/machine-state';
import { counted, hexAddress } from '../../pane-kit/number-format';
import { useFocus } from '../../pane-kit/subjects/focus';
import { useMachineStore } from '../../stores/machine';
import { useSelectionStore } from '../../stores/selection';
import type { MazeState } from './maze-state';

const { mazeState } = defineProps<{ mazeState: MazeState }>();
const machine = useMachineStore();
const selection = useSelectionStore();
const focus = useFocus();

/** The assignment counts the maze's words from its own start. */
function describeWord(byteAddress: number): [string, string] {
  const offset = byteAddress - (machine.maze?.mazeAddress ?? Infinity);
  return offset >= 0 && offset < MAZE_BYTES ? ['Maze word', `${offset / 4}`] : ['Word', `${byteAddress / 4}`];
}

const facts = computed(() => {
  const { byteAddress, bit, cell } = focus.value;
  const list: [string, string][] = [];
  if (byteAddress !== undefined && byteAddress < VIEW_BYTES) {
    const word = wordIn(machine.readableFrame, byteAddress) ?? 0;
    list.push(
      describeWord(byteAddress),
      ['Address', `${byteAddress} (${hexAddress(byteAddress)})`],
      ['Value', hex(word)],
    );
    if (bit !== undefined) list.push(['Bit', `${bit} = ${(word >>> bit) & 1}`]);
    if (cell === undefined) list.push(['', labelOf(machine.program, byteAddress) ?? '']);
  }
  if (cell !== undefined)
    list.push([
      'Cell',
      list.length > 0 ? `${cell}` : `${cell} (row ${rowOf(cell)}, column ${columnOf(cell)})`,
    ]);
  return list;
});

const problems = computed(() => {
  if (!mazeState.faults.value) return [];
  const { cycles, cutOffCells, damage, halfOpenDoors } = mazeState.faults.value;
  const counts = {
    cycle: cycles,
    'cut-off cell': cutOffCells,
    'damaged byte': damage,
    'half-open door': halfOpenDoors,
  };
  return Object.entries(counts).flatMap(([noun, { length }]) => (length > 0 ? [counted(length, noun)] : []));
});

const hint = computed(() => {
  const { pathEnds, tool } = selection;
  if (pathEnds) {
    const route = mazeState.route.value;
    const cells = `from cell ${pathEnds[0]} to cell ${pathEnds[1]}`;
    return route
      ? `The path ${cells} crosses ${counted(route.length - 1, 'door')}.`
      : `No path leads ${cells}.`;
  }
  if (tool === 'door') return 'Click a wall to open or close its door.';
  return 'Each pixel is a bit, with bit 0 on the left.';
});
</script>

<template>
  <div class="readout">
    <template v-if="facts.length > 0 && (selection.tool === 'inspect' || !machine.maze)">
      <span v-for="[name, value] in facts" :key="name"
        ><span class="muted">{{ name }}</span> {{ value }}</span
      >
    </template>
    <template v-else>
      <template v-if="mazeState.diagnosis.value">
        <strong v-if="mazeState.diagnosis.value.isPerfect" class="perfect">A perfect maze</strong>
        <span v-else-if="problems.length === 0"
          >{{ mazeState.diagnosis.value.openDoors.length }} of {{ CELL_COUNT - 1 }} doors open</span
        >
        <strong v-else class="problem">{{ problems.join(', ') }}</strong>
      </template>
      <span class="muted truncate">{{ hint }}</span>
    </template>
  </div>
</template>

<style scoped>
.readout {
  display: flex;
  flex: none;
  align-items: center;
  gap: 1em;
  height: 2em;
  padding-inline: var(--space-3);
  overflow: hidden;
  font-size: clamp(9px, 2.2 * var(--width-percent), max(var(--text-sm), 1.3 * var(--width-percent)));
  white-space: nowrap;
}

strong {
  font-weight: 600;
}

.perfect {
  color: var(--success);
}
</style>
