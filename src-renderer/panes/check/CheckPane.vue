<script setup lang="ts">
import { CircleCheck, CircleDashed, CircleX, Package } from '@lucide/vue';
import { computed } from 'vue';
import ProblemItem from '../../pane-kit/ProblemItem.vue';
import { problemOf } from '../../stores/problems';
import { runCommand } from '../../ui/commands';
import EmptyState from '../../ui/EmptyState.vue';
import { useVerdictStore } from '../../stores/verdict';
import MetricList from './MetricList.vue';
import { headlineOf } from '../../stores/verdict-wording';

const store = useVerdictStore();
const isChecking = computed(() => store.state === 'checking');

const problems = computed(() => (store.verdict?.findings ?? []).map(problemOf));
</script>

<template>
  <div v-if="store.verdict" class="check" :aria-busy="isChecking">
    <div class="row summary">
      <CircleDashed v-if="isChecking" class="muted" aria-hidden="true" />
      <CircleCheck v-else-if="store.verdict.passed" class="passed" aria-hidden="true" />
      <CircleX v-else class="failed" aria-hidden="true" />
      <h3 class="spacer">{{ isChecking ? 'Checking…' : headlineOf(store.verdict) }}</h3>
      <button v-if="store.verdict.passed" class="small" @click="runCommand('check.pack')">
        <Package aria-hidden="true" />Pack…
      </button>
    </div>
    <!-- What was found in the text before stays in place, so that the pane does not blink with each key. -->
    <div class="results" :class="{ outdated: isChecking }" :inert="isChecking">
      <ul v-if="problems.length > 0" aria-label="Findings">
        <ProblemItem v-for="(problem, index) in problems" :key="index" :problem />
      </ul>
      <MetricList v-if="store.verdict.passed && store.verdict.metrics" :metrics="store.verdict.metrics" />
    </div>
  </div>
  <EmptyState v-else-if="isChecking" :icon="CircleDashed" title="Checking…">
    Your solution runs once from each of the 256 start cells.
  </EmptyState>
  <EmptyState v-else-if="store.state === 'broken'" :icon="CircleX" title="The checker failed">
    That is Beta Lab's fault, not yours. It tries again when you change the text.
  </EmptyState>
  <EmptyState v-else :icon="CircleDashed" title="Nothing to check">
    This program includes no perfect_maze.asm. Open a folder that has one, or choose File, New maze project.
  </EmptyState>
</template>

<style scoped>
.check {
  height: 100%;
  overflow-y: auto;
}

.summary {
  min-height: 2rem;
  padding: var(--space-1) var(--space-3);
  border-bottom: 1px solid var(--border);
}

.passed {
  color: var(--success);
}

.failed {
  color: var(--error);
}

.outdated {
  opacity: 0.45;
}

ul {
  margin: 0;
  padding: 0;
  list-style: none;
}

.metrics {
  padding: var(--space-2) var(--space-3);
}
</style>
