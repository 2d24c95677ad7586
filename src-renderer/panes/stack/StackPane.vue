<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import { SP } from '../../../src-main/beta/architecture';
import { addressOf, openSubjectMenu } from '../../pane-kit/subjects/actions';
import VirtualRows from '../../pane-kit/VirtualRows.vue';
import EmptyState from '../../ui/EmptyState.vue';
import { useMachineStore } from '../../stores/machine';
import { useProjectStore } from '../../stores/project';
import { useSelectionStore } from '../../stores/selection';
import CallHeading from './CallHeading.vue';
import { useCallsOnly } from './calls-only';
import { StackRows } from './stack-rows';
import StackSlot from './StackSlot.vue';

const machine = useMachineStore();
const project = useProjectStore();
const selection = useSelectionStore();
const callsOnly = useCallsOnly();
const list = useTemplateRef('list');

const frame = computed(() => machine.readableFrame);
const rows = computed(() => new StackRows(frame.value.stack, callsOnly.value));
const isUnused = computed(
  () => frame.value.stack.bytes.length === 0 && frame.value.stack.frames.length === 0,
);

function choose(index: number): void {
  const row = rows.value.at(index);
  if (row.kind === 'slot') selection.select({ kind: 'word', byteAddress: row.byteAddress });
}

async function revealCall(index: number): Promise<void> {
  const row = rows.value.at(index);
  if (row.kind === 'heading' && row.call?.callPlace) await project.reveal(row.call.callPlace);
}

function revealWords(addresses: number[]): void {
  if (!callsOnly.value) list.value?.reveal(addresses.flatMap((address) => rows.value.rowOf(address) ?? []));
}

watch(
  () => selection.selected,
  (subject) => revealWords([addressOf(subject) ?? []].flat()),
);
watch(
  [() => selection.spotlight, list, () => selection.spotlight.words?.length && rows.value.count],
  () => revealWords(selection.spotlight.words ?? []),
  { flush: 'post' },
);
</script>

<template>
  <EmptyState v-if="isUnused" title="The stack is empty">
    {{
      frame.registers[SP] === 0
        ? 'Run or step until the program sets SP and pushes a word.'
        : 'Words appear here as the program pushes them.'
    }}
  </EmptyState>
  <div v-else class="pane-body stack mono">
    <VirtualRows
      ref="list"
      v-slot="{ index }"
      :count="rows.count"
      label="Stack, newest first"
      @choose="choose"
      @menu="openSubjectMenu($event, selection.selected)"
      @keydown.enter="revealCall(list?.cursor ?? 0)"
    >
      <template v-for="row in [rows.at(index)]" :key="row.kind">
        <CallHeading
          v-if="row.kind === 'heading'"
          :call="row.call"
          :depth="row.depth"
          @click="revealCall(index)"
        />
        <StackSlot v-else :byte-address="row.byteAddress" :name="row.name" :is-argument="row.isArgument" />
      </template>
    </VirtualRows>
  </div>
</template>

<style scoped>
.stack {
  font-size: clamp(
    var(--least-text),
    min(3.55 * var(--width-percent), 5 * var(--height-percent)),
    var(--largest-text)
  );
}
</style>
