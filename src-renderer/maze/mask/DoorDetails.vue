<script setup lang="ts">
import { Code, DoorClosed, DoorOpen } from '@lucide/vue';
import { computed, ref } from 'vue';
import { hex } from '../../../src-main/beta/architecture';
import { doorState, mazeBytes } from '../../../src-main/maze/decode';
import type { Door } from '../../../src-main/maze/doors';
import { doorBitsOf } from '../../../src-main/maze/word-bits';
import { wordIn } from '../../pane-kit/machine-state';
import { toggleDoor } from '../toggle-door';
import { openDialog } from '../../ui/dialogs';
import { useMachineStore } from '../../stores/machine';
import { useSelectionStore } from '../../stores/selection';
import AssemblyDialog from './AssemblyDialog.vue';
import MaskSum from './MaskSum.vue';
import { useMazeStore } from '../store';

const { door } = defineProps<{ door: Door }>();
const maze = useMazeStore();
const machine = useMachineStore();
const selection = useSelectionStore();

const chosenLine = ref(0);
const line = computed(() => chosenLine.value % door.addresses.length);
const state = computed(() =>
  doorState(mazeBytes(machine.readableFrame.memory[0], maze.location?.mazeAddress), door),
);
const isOpen = computed(() => state.value === 'open');
/** The word in memory, with this door closed. */
const before = computed(
  () => ((wordIn(machine.readableFrame, door.addresses[line.value]) ?? 0) | doorBitsOf(door)) >>> 0,
);
</script>

<template>
  <p class="truncate">
    Mask <strong class="mono">{{ hex(door.mask) }}</strong> · byte {{ door.byte }} · {{ door.side }} wall of
    cell {{ door.owner }}
  </p>
  <div class="row" role="group" aria-label="Words that change">
    <span class="heading muted">Word<br />Address</span>
    <button
      v-for="(byteAddress, index) in door.addresses"
      :key="index"
      class="word mono"
      :title="`Word ${door.words[index]} at address ${byteAddress}`"
      :aria-pressed="index === line"
      @click="chosenLine = index"
      @pointerenter="selection.pointed = { kind: 'word', byteAddress }"
      @pointerleave="selection.pointed = null"
    >
      {{ door.words[index] }}<br />{{ byteAddress }}
    </button>
  </div>
  <MaskSum :before :mask="door.mask" />
  <div class="row">
    <button @click="openDialog(AssemblyDialog, { door })"><Code aria-hidden="true" />Assembly…</button>
    <button title="Changes the machine's memory" @click="toggleDoor(door)">
      <component :is="isOpen ? DoorClosed : DoorOpen" aria-hidden="true" />{{
        isOpen ? 'Close it' : 'Open it'
      }}
    </button>
    <span class="muted truncate">It is {{ state }} now.</span>
  </div>
</template>

<style scoped>
.heading,
.word {
  line-height: 1.15;
}

.word {
  width: 4em;
  font-weight: 400;
}
</style>
