<!-- The submissions, a row each. The arrow keys move the selection, and Enter opens it in the debugger. -->
<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue';
import { storeToRefs } from 'pinia';
import { computed, nextTick, onMounted, useTemplateRef, watch } from 'vue';
import type { Grade } from '../../../src-main/protocol/classroom';
import { runCommand } from '../../ui/commands';
import { useClassStore } from './class-store';
import { COLUMNS, remarkOf, titleOf } from './columns';
import type { Column } from './columns';
import StatusBadge from './StatusBadge.vue';

const store = useClassStore();
const body = useTemplateRef('body');

const { order, rows } = storeToRefs(store);
/** The one row that Tab stops at. */
const tabStop = computed(
  () => (rows.value.find(({ file }) => file === store.selectedFile) ?? rows.value[0])?.file,
);
const figureColumns = COLUMNS.filter(({ format }) => format);

function sortBy(column: Column): void {
  const isDescending =
    column === order.value.column ? !order.value.isDescending : column.format !== undefined;
  order.value = { column, isDescending };
}

function directionOf(column: Column): 'ascending' | 'descending' | undefined {
  if (column !== order.value.column) return undefined;
  return order.value.isDescending ? 'descending' : 'ascending';
}

function figureOf(grade: Grade, { value, format }: Column): string | undefined {
  const figure = value(grade);
  return typeof figure === 'number' ? format?.(figure, grade) : undefined;
}

function onKey(event: KeyboardEvent): void {
  if (event.key === 'Enter') return void runCommand('grading.open');
  const index = rows.value.findIndex(({ file }) => file === tabStop.value);
  const last = rows.value.length - 1;
  const target = {
    ArrowUp: index - 1,
    ArrowDown: index + 1,
    PageUp: index - 15,
    PageDown: index + 15,
    Home: 0,
    End: last,
  }[event.key];
  if (target === undefined) return;
  event.preventDefault();
  body.value?.rows[Math.max(0, Math.min(last, target))].focus();
}

// Coming back from marking, the keys go on from the same team, and no longer into its marks.
onMounted(
  () =>
    document.activeElement?.matches('body, #marks-form *') &&
    body.value?.querySelector<HTMLElement>('[aria-selected=true]')?.focus(),
);
watch(
  () => store.selectedFile,
  async () => {
    await nextTick();
    body.value?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
  },
);
</script>

<template>
  <table role="grid" aria-label="Submissions">
    <thead>
      <tr>
        <th
          v-for="column in COLUMNS"
          :key="column.title"
          :class="{ number: column.format }"
          :aria-sort="directionOf(column)"
        >
          <button class="quiet small" @click="sortBy(column)">
            {{ column.title }}
            <component
              :is="order.isDescending ? ArrowDown : ArrowUp"
              v-if="directionOf(column)"
              aria-hidden="true"
            />
          </button>
        </th>
      </tr>
    </thead>
    <tbody ref="body" @keydown="onKey" @dblclick="runCommand('grading.open')">
      <tr
        v-for="grade in rows"
        :key="grade.file"
        v-memo="[grade, grade.file === store.selectedFile, grade.file === tabStop]"
        :aria-selected="grade.file === store.selectedFile"
        :tabindex="grade.file === tabStop ? 0 : -1"
        @focus="store.selectedFile = grade.file"
      >
        <td class="truncate" :title="grade.file">
          <span v-if="grade.unclear.length > 0" class="badge warning">Unclear</span>
          <span v-if="grade.mark.isResubmitted" class="badge warning">Resubmitted</span>{{ titleOf(grade) }}
        </td>
        <td class="truncate" :title="remarkOf(grade)">
          <StatusBadge :status="grade.status" /> <span class="muted">{{ remarkOf(grade) }}</span>
        </td>
        <td v-for="column in figureColumns" :key="column.title" class="number">
          {{ figureOf(grade, column) }}
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  min-width: 46rem;
  table-layout: fixed;
}

th {
  position: sticky;
  top: 0;
  padding-inline: 0.125rem;
  background: var(--surface-sunken);
}

th:nth-child(2) {
  width: 20%;
}

th.number {
  width: 5.5rem;
}

td:first-child .badge {
  margin-right: var(--space-1);
}

th button {
  gap: 0.125rem;
  font-weight: inherit;
}

th.number button {
  flex-direction: row-reverse;
}

th .lucide {
  width: 0.75rem;
  height: 0.75rem;
}

tbody tr {
  scroll-margin-top: 2.25rem;
  cursor: default;
}

tbody tr:hover {
  background: var(--surface-sunken);
}

tbody tr[aria-selected='true'] {
  background: var(--accent-soft);
  box-shadow: inset 3px 0 var(--accent);
}
</style>
