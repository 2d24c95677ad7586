<script setup lang="ts">
import { CircleCheck } from '@lucide/vue';
import { computed } from 'vue';
import EmptyState from '../../ui/EmptyState.vue';
import { useLayoutStore } from '../../stores/layout';
import { useVerdictStore } from '../../stores/verdict';
import ProblemItem from '../../pane-kit/ProblemItem.vue';
import { useProblemsStore } from '../../stores/problems';

const problems = useProblemsStore();
const verdict = useVerdictStore();
const layout = useLayoutStore();

/** Errors first, as they keep the program from running. */
const ordered = computed(() =>
  [...problems.listed].sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error')),
);
</script>

<template>
  <ul v-if="ordered.length > 0" class="problems" aria-label="Problems found">
    <ProblemItem v-for="(problem, index) in ordered" :key="index" :problem />
  </ul>
  <EmptyState v-else-if="verdict.verdict?.passed === false" title="The program assembles">
    The checker still finds fault with the solution.
    <template #actions><button @click="layout.show('check')">Show the findings</button></template>
  </EmptyState>
  <EmptyState v-else :icon="CircleCheck" title="No problems">
    Mistakes show up here as you type, and while the program runs.
  </EmptyState>
</template>

<style scoped>
.problems {
  height: 100%;
  margin: 0;
  padding: 0;
  overflow-y: auto;
  list-style: none;
}
</style>
