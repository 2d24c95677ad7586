<!-- One test with its points. One that fails opens to its findings. -->
<script setup lang="ts">
import { Bug, ChevronDown, ChevronRight, CircleCheck, CircleX, Pencil } from '@lucide/vue';
import { computed } from 'vue';
import { counted } from '../../../src-main/base/counted';
import { grouped } from '../../../src-main/base/grouped';
import type { TestResult } from '../../../src-main/protocol/grading';
import { useProjectStore } from '../../stores/project';
import { useVerdictStore } from '../../stores/verdict';
import IconButton from '../../ui/IconButton.vue';
import FindingList from './FindingList.vue';

const { test, isOpen } = defineProps<{ test: TestResult; isOpen: boolean; canDebug: boolean }>();
const emit = defineEmits<{ toggle: [] }>();
const verdict = useVerdictStore();
const project = useProjectStore();

/** Where the test is written, for its author. */
const written = computed(() =>
  project.runsReference ? project.assignment?.tests.find(({ name }) => name === test.name) : undefined,
);

const cost = computed(() => {
  const { instructions, referenceInstructions: reference } = test;
  if (instructions === undefined) return undefined;
  return `${counted(instructions, 'instruction')}${reference === undefined || project.runsReference ? '' : ` (reference: ${grouped(reference)})`}`;
});
</script>

<template>
  <li :aria-current="verdict.debugged?.test === test.name">
    <div class="row heading">
      <CircleCheck v-if="test.passed" class="right" role="img" aria-label="passes" />
      <CircleX v-else class="wrong" role="img" aria-label="fails" />
      <div class="title spacer">
        <button
          v-if="test.findings.length > 0"
          class="quiet name"
          :aria-expanded="isOpen"
          @click="emit('toggle')"
        >
          {{ test.name }}
          <component :is="isOpen ? ChevronDown : ChevronRight" class="muted" aria-hidden="true" />
        </button>
        <span v-else class="name">{{ test.name }}</span>
        <span v-if="cost" class="muted points">{{ cost }}</span>
      </div>
      <span v-if="test.hidden" class="badge" title="Only grading runs it.">hidden</span>
      <span class="muted points" title="Points">{{ test.points }} / {{ test.maxPoints }}</span>
      <IconButton
        v-if="written"
        class="small"
        :icon="Pencil"
        :label="`Edit ${test.name}`"
        @click="project.reveal({ file: written.file, line: written.line })"
      />
      <IconButton
        v-if="canDebug"
        class="small"
        :icon="Bug"
        :label="`Debug ${test.name}`"
        @click="verdict.debugTest(test.name)"
      />
    </div>
    <FindingList v-if="isOpen" :findings="test.findings" />
  </li>
</template>

<style scoped>
.heading {
  min-height: 1.75rem;
  padding: 0 var(--space-2) 0 var(--space-3);
  border-bottom: 1px solid var(--border);
}

[aria-current='true'] > .heading {
  box-shadow: inset 3px 0 var(--accent);
}

.title {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  column-gap: var(--space-2);
  min-width: 0;
}

.name {
  justify-content: flex-start;
  gap: var(--space-1);
  min-width: 0;
  min-height: 0;
  padding: 0.125rem 0;
  border: none;
  font-weight: 500;
  text-align: left;
  white-space: normal;
  overflow-wrap: anywhere;
}

.points {
  font-size: var(--text-sm);
  white-space: nowrap;
}
</style>
