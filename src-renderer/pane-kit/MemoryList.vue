<!-- All of memory, a word to a row, with a field to go anywhere in it. The slot draws a row. -->
<script setup lang="ts">
import { ref, shallowRef, useId, useTemplateRef, watch } from 'vue';
import type { MemoryRow } from '../../src-main/protocol/debug';
import { addressOfPc, MEMORY_WORDS } from './machine-state';
import { hexDigits } from './number-format';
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
  /** Kept in sight as it changes. */ follow: number | undefined;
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
const labelsId = useId();
const destination = ref('');
const range = shallowRef({ first: 0, count: 0 });
const rows = shallowRef(new Map<number, MemoryRow>());

watch([range, isVisible, () => machine.readableFrame], async () => {
  if (!isVisible.value) return;
  const first = Math.max(0, range.value.first - SPARE_ROWS);
  const count = Math.min(range.value.count + 2 * SPARE_ROWS, MEMORY_WORDS - first);
  const fetched = await api.debug.memoryRows({ byteAddress: 4 * first, count });
  rows.value = new Map(fetched.map((row) => [row.byteAddress / 4, row]));
});

watch([() => follow, list], () => follow !== undefined && list.value?.reveal(follow / 4), { flush: 'post' });

async function go(): Promise<void> {
  if (!destination.value.trim()) return;
  const byteAddress = addressOfPc(await api.debug.evaluate({ expression: destination.value }));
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
    <form class="pane-bar" @submit.prevent="go">
      <input
        v-model="destination"
        class="small mono"
        :list="labelsId"
        aria-label="Go to"
        placeholder="Label or 0x880"
        title="A label, an address, or an expression such as SP - 4"
        spellcheck="false"
      />
      <datalist :id="labelsId">
        <option v-for="{ name } in machine.program?.labels.slice(0, 1000)" :key="name" :value="name" />
      </datalist>
      <button class="small">Go</button>
      <span class="spacer" />
      <slot name="tools" />
    </form>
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
        <span class="labels truncate" :title="row?.labels.join(', ')">{{
          row?.labels.map((name) => `${name}:`).join(' ')
        }}</span>
        <slot v-if="row" :row />
      </div>
    </VirtualRows>
  </div>
</template>

<style scoped>
form {
  padding-block: var(--space-1);
  border-bottom: 1px solid var(--border);
}

input {
  flex: 0 1 19rem;
  text-overflow: ellipsis;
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
