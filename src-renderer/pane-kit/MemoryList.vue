<!-- All of memory, a word to a row, with a field to go anywhere in it. The slot draws a row. -->
<script setup lang="ts">
import { shallowRef, useTemplateRef, watch } from 'vue';
import { MEMORY_WORDS } from '../../src-main/beta/architecture';
import type { MemoryRow } from '../../src-main/protocol/debug';
import AddressField from './AddressField.vue';
import { hexDigits } from './number-format';
import VirtualAddress from './VirtualAddress.vue';
import { usePaneVisible } from './pane-visibility';
import { openSubjectMenu, subjectListeners } from './subjects/actions';
import { useFocus, wordMarks } from './subjects/focus';
import VirtualRows from './VirtualRows.vue';
import { api } from '../api/api';
import { useMachineStore } from '../stores/machine';
import { useSelectionStore } from '../stores/selection';

/** Rows asked for beyond those in sight, so that scrolling finds them ready. */
const SPARE_ROWS = 32;

const { follow } = defineProps<{
  label: string;
  /** The addresses to keep in sight, as they change. */
  follow: number[];
}>();
const emit = defineEmits<{ activate: [row: MemoryRow] }>();
defineSlots<{
  default(props: { row: MemoryRow }): unknown;
  marker?(props: { row: MemoryRow }): unknown;
  tools?(): unknown;
}>();

const machine = useMachineStore();
const selection = useSelectionStore();
const focus = useFocus();
const isVisible = usePaneVisible();
const list = useTemplateRef('list');
const range = shallowRef({ first: 0, count: 0 });
const rows = shallowRef(new Map<number, MemoryRow>());

watch([range, isVisible, () => machine.readableFrame], async () => {
  if (!isVisible.value) return;
  const first = Math.max(0, range.value.first - SPARE_ROWS);
  const count = Math.min(range.value.count + 2 * SPARE_ROWS, MEMORY_WORDS - first);
  const fetched = await api.debug.memoryRows({ byteAddress: 4 * first, count });
  rows.value = new Map(fetched.map((row) => [row.byteAddress / 4, row]));
});

watch([() => String(follow), list], () => list.value?.reveal(follow.map((address) => address >> 2)), {
  flush: 'post',
});

function go(byteAddress: number): void {
  list.value?.scrollTo(byteAddress / 4);
  selection.select({ kind: 'word', byteAddress });
}

function activate(): void {
  const row = rows.value.get(list.value?.cursor ?? -1);
  if (row) emit('activate', row);
}
</script>

<template>
  <div class="pane-body">
    <div class="pane-bar">
      <AddressField @go="go" />
      <span class="spacer" />
      <slot name="tools" />
    </div>
    <VirtualRows
      ref="list"
      v-slot="{ index }"
      class="list mono"
      :count="MEMORY_WORDS"
      :label
      @range="(first, count) => (range = { first, count })"
      @choose="selection.select({ kind: 'word', byteAddress: 4 * $event })"
      @menu="openSubjectMenu($event, selection.selected)"
      @keydown.enter="activate"
    >
      <div
        v-for="row in [rows.get(index)]"
        :key="row ? 'ready' : 'waiting'"
        class="word"
        :class="[wordMarks(4 * index, focus, selection.spotlight.words), { labelled: row?.labels.length }]"
        v-on="subjectListeners({ kind: 'word', byteAddress: 4 * index })"
      >
        <slot v-if="row" name="marker" :row />
        <span class="muted">{{ hexDigits(4 * index, 5) }}</span>
        <VirtualAddress v-if="machine.program?.options.segmentation" :byte-address="4 * index" />
        <span class="labels truncate" :title="row?.labels.join(', ')">{{
          row?.labels.map((name) => `${name}:`).join(' ')
        }}</span>
        <slot v-if="row" :row />
      </div>
    </VirtualRows>
  </div>
</template>

<style scoped>
.pane-bar {
  padding-block: var(--space-1);
  border-bottom: 1px solid var(--border);
}

.list {
  font-size: clamp(
    var(--text-sm),
    min(1.6 * var(--width-percent), 3 * var(--height-percent)),
    var(--largest-text)
  );
}

.word {
  display: flex;
  align-items: center;
  gap: 1.5ch;
  padding-inline: 1ch;
  border-top: 1px solid transparent;
}

.labelled {
  border-top-color: var(--border);
}

.labels {
  flex: none;
  width: clamp(8ch, 17 * var(--width-percent), 26ch);
  font-weight: 700;
}
</style>
