<script setup lang="ts">
import { computed } from 'vue';
import { grouped } from '../../../src-main/base/grouped';
import type { Metrics } from '../../../src-main/protocol/grading';

const { metrics } = defineProps<{ metrics: Metrics }>();

const figures = computed(() => [
  { name: 'Instructions', value: metrics.instructions, hint: 'The mean of the runs' },
  { name: 'Stack bytes', value: metrics.peakStackBytes, hint: 'The most of any run' },
  { name: 'Registers', value: metrics.registersUsed, hint: 'Not counting BP, LP, SP and R31' },
  { name: 'Code bytes', value: metrics.codeBytes, hint: "The solution's instructions and data" },
]);
</script>

<template>
  <dl class="metrics">
    <div v-for="{ name, value, hint } in figures" :key="name" :title="hint">
      <dt class="muted">{{ name }}</dt>
      <dd>{{ grouped(value) }}</dd>
    </div>
  </dl>
</template>

<style scoped>
.metrics {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-5);
  margin: 0;
}

dt {
  font-size: var(--text-sm);
}

dd {
  margin: 0;
  font-weight: 600;
}
</style>
