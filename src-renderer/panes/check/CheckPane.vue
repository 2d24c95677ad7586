<script setup lang="ts">
import { CircleCheck, CircleDashed, CircleX, Package } from '@lucide/vue';
import isEqual from 'fast-deep-equal/es6';
import { computed, shallowReactive, watch } from 'vue';
import { describePoints, headlineOf } from '../../../src-main/checking/wording';
import type { Finding, TestResult } from '../../../src-main/protocol/grading';
import { useMachineStore } from '../../stores/machine';
import { useProjectStore } from '../../stores/project';
import { useVerdictStore } from '../../stores/verdict';
import { runCommand } from '../../ui/commands';
import EmptyState from '../../ui/EmptyState.vue';
import CheckoffResult from './CheckoffResult.vue';
import FindingList from './FindingList.vue';
import MetricList from './MetricList.vue';
import TestRow from './TestRow.vue';

const store = useVerdictStore();
const project = useProjectStore();
const machine = useMachineStore();
const checkoffName = computed(() => machine.program?.checkoffName ?? undefined);
const isChecking = computed(() => store.state === 'checking');
const firstMistake = computed(() => project.diagnostics.find(({ code }) => code === 'assignment'));

const has = ({ findings }: TestResult, finding: Finding | undefined): boolean =>
  findings.some((other) => isEqual(other, finding));

/** A built-in judge decides all its tests by the same runs, so its findings are listed once, by cause. */
const listing = computed(() => {
  const { tests = [], findings = [], metrics } = store.verdict ?? {};
  const isByTest = !project.assignment?.judge && Boolean(metrics);
  const rows = isByTest ? tests : tests.map((test) => ({ ...test, findings: [] }));
  return {
    general: findings.filter((finding) => !rows.some((test) => has(test, finding))),
    tests: [...rows].sort((a, b) => Number(a.passed) - Number(b.passed)),
    canDebug: isByTest,
  };
});

/** Which tests the user has opened or closed. Of the others, the first is open. */
const chosen = shallowReactive(new Map<string, boolean>());
watch(
  () => project.id,
  () => chosen.clear(),
);
const isOpen = ({ name, passed }: TestResult, index: number): boolean =>
  chosen.get(name) ?? (index === 0 && !passed);
</script>

<template>
  <div v-if="store.verdict" class="check" :aria-busy="isChecking">
    <div class="row summary">
      <CircleDashed v-if="isChecking" class="muted" aria-hidden="true" />
      <CircleCheck v-else-if="store.verdict.passed" class="right" aria-hidden="true" />
      <CircleX v-else class="wrong" aria-hidden="true" />
      <h3 class="spacer">{{ isChecking ? 'Checking…' : headlineOf(store.verdict) }}</h3>
      <span class="points">{{ describePoints(store.verdict) }}</span>
      <button
        v-if="store.verdict.passed && !project.runsReference"
        class="small"
        @click="runCommand('check.pack')"
      >
        <Package aria-hidden="true" />Pack…
      </button>
    </div>
    <!-- What was found in the text before stays in place, so that the pane does not blink with each key. -->
    <div class="results" :class="{ outdated: isChecking }" :inert="isChecking">
      <FindingList :findings="listing.general" />
      <ul class="plain-list" aria-label="Tests">
        <TestRow
          v-for="(test, index) in listing.tests"
          :key="test.name"
          :test
          :is-open="isOpen(test, index)"
          :can-debug="listing.canDebug"
          @toggle="chosen.set(test.name, !isOpen(test, index))"
        />
      </ul>
      <MetricList v-if="store.verdict.passed && store.verdict.metrics" :metrics="store.verdict.metrics" />
    </div>
    <CheckoffResult v-if="checkoffName !== undefined" :name="checkoffName" />
  </div>
  <EmptyState v-else-if="isChecking" :icon="CircleDashed" title="Checking…">
    Your solution runs against the assignment's tests.
  </EmptyState>
  <EmptyState v-else-if="store.problem" :icon="CircleX" title="The assignment has a mistake">
    {{ store.problem }}
    <template v-if="firstMistake" #actions>
      <button class="small" @click="project.reveal(firstMistake)">Go to it</button>
    </template>
  </EmptyState>
  <EmptyState v-else-if="store.state === 'broken'" :icon="CircleX" title="The checker failed">
    That is Beta Lab's fault, not yours. It tries again when you change the text.
  </EmptyState>
  <CheckoffResult v-else-if="checkoffName !== undefined" class="check" :name="checkoffName" />
  <EmptyState v-else :icon="CircleDashed" title="Nothing to check">
    This program belongs to no assignment.
    <template #actions>
      <button class="small" @click="runCommand('new.project')">Start an assignment…</button>
    </template>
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

.points {
  font-size: var(--text-sm);
  white-space: nowrap;
}

.outdated {
  opacity: 0.45;
}

.metrics {
  padding: var(--space-2) var(--space-3);
}
</style>
