<!-- What the run so far costs with each way of meeting hazards. -->
<script setup lang="ts">
import { grouped } from '../../../src-main/base/grouped';
import type { PipelineView } from '../../../src-main/protocol/timing';
import { MODE_TITLES } from '../../pane-kit/pipeline';

defineProps<{ view: PipelineView }>();
</script>

<template>
  <table title="As if the run ended here, with four cycles to fill the pipeline">
    <thead>
      <tr class="muted">
        <th scope="col">{{ grouped(view.step) }} instructions</th>
        <th v-for="heading in ['Stalls', 'Annulled', 'Cycles', 'CPI']" :key="heading" scope="col">
          {{ heading }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="({ stalls, annulled, cycles }, mode) in view.counts"
        :key="mode"
        :class="{ shown: mode === view.mode }"
      >
        <th scope="row">{{ MODE_TITLES[mode] }}</th>
        <td>{{ grouped(stalls) }}</td>
        <td>{{ grouped(annulled) }}</td>
        <td>{{ view.step > 0 ? grouped(cycles) : '–' }}</td>
        <td>{{ view.step > 0 ? (cycles / view.step).toFixed(2) : '–' }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  flex: none;
  align-self: start;
  margin: var(--space-1) var(--space-3);
  white-space: nowrap;
}

th,
td {
  padding: 0 0 0 1.25em;
  font-weight: inherit;
  text-align: right;
}

th:first-child {
  padding: 0;
  text-align: left;
}

.shown {
  font-weight: 700;
}
</style>
