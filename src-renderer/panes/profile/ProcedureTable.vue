<script setup lang="ts">
import { computed, ref } from 'vue';
import { grouped } from '../../../src-main/base/grouped';
import type { ProfileReport } from '../../../src-main/protocol/timing';
import PlaceLink from '../../pane-kit/PlaceLink.vue';

const { report } = defineProps<{ report: ProfileReport }>();

const MOST_ROWS = 100;
const COLUMNS = [
  { key: 'calls', title: 'Calls', help: 'How often it was called' },
  { key: 'own', title: 'Own', help: 'In its own instructions' },
  { key: 'total', title: 'Total', help: 'With all that it calls' },
] as const;

const sortedBy = ref<(typeof COLUMNS)[number]['key']>('own');
const rows = computed(() =>
  [...report.procedures].sort((a, b) => b[sortedBy.value] - a[sortedBy.value]).slice(0, MOST_ROWS),
);
const percentOf = (cost: number): string => `${Math.round((100 * cost) / (report.total || 1))}%`;
</script>

<template>
  <div class="scroller" tabindex="0">
    <table>
      <thead>
        <tr>
          <th scope="col">Procedure</th>
          <th
            v-for="{ key, title, help } in COLUMNS"
            :key
            scope="col"
            :aria-sort="sortedBy === key ? 'descending' : undefined"
          >
            <button type="button" class="small quiet" :title="help" @click="sortedBy = key">
              {{ title }}{{ sortedBy === key ? ' ↓' : '' }}
            </button>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in rows" :key="row.name">
          <th scope="row">
            <span class="mono">{{ row.name }}</span> <PlaceLink v-if="row.place" :place="row.place" />
          </th>
          <td>{{ row.calls > 0 ? grouped(row.calls) : '' }}</td>
          <td
            v-for="key in ['own', 'total'] as const"
            :key
            class="bar"
            :style="{ '--share': percentOf(row[key]) }"
          >
            {{ grouped(row[key]) }} <span class="share muted">{{ percentOf(row[key]) }}</span>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-if="report.procedures.length > MOST_ROWS" class="muted">
      The first {{ MOST_ROWS }} of {{ grouped(report.procedures.length) }} procedures.
    </p>
  </div>
</template>

<style scoped>
.scroller {
  flex: 1;
  min-height: 0;
  padding: 0 var(--space-3);
  overflow: auto;
  font-size: max(var(--text-sm), 1.5 * var(--width-percent));
}

table {
  width: 100%;
  white-space: nowrap;
}

th,
td {
  text-align: right;
}

th:first-child {
  font-weight: 400;
  text-align: left;
}

thead th {
  position: sticky;
  top: 0;
  background: var(--surface);
}

.bar {
  padding: 0.1em 0.3em;
  background: linear-gradient(to right, var(--highlight-soft) var(--share), transparent 0);
}

.share {
  display: inline-block;
  width: 3.2em;
}
</style>
