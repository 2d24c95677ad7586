<!-- Says so when the machine runs something other than the student's own program, and offers the way on. -->
<script setup lang="ts">
import { Bug } from '@lucide/vue';
import { computed } from 'vue';
import { HIDDEN_TESTS_FILE, MANIFEST_FILE, STATEMENT_FILE } from '../../../src-main/assignment/assignment';
import { api } from '../../api/api';
import { useLayoutStore } from '../../stores/layout';
import { useProjectStore } from '../../stores/project';
import { useVerdictStore } from '../../stores/verdict';
import { runCommand } from '../../ui/commands';

const project = useProjectStore();
const verdict = useVerdictStore();
const layout = useLayoutStore();

const isShowing = computed(() => Boolean(layout.sidePanel) || layout.isPresenting);
const ownFiles = computed(() =>
  [
    { name: MANIFEST_FILE, title: 'Tests' },
    { name: HIDDEN_TESTS_FILE, title: 'Hidden tests' },
    { name: STATEMENT_FILE, title: 'Statement' },
  ].filter(({ name }) => project.file(name) ?? project.otherFiles.includes(name)),
);
</script>

<template>
  <div v-if="verdict.debugged" class="bar row">
    <Bug aria-hidden="true" />
    <span class="spacer truncate" :title="verdict.debugged.test"
      >Debugging <strong>{{ verdict.debugged.test }}</strong></span
    >
    <button class="small" @click="api.grading.leaveTest()">Back to {{ project.mainFile }}</button>
  </div>
  <div v-else-if="project.runsReference && !isShowing" class="bar row">
    <span class="spacer truncate">Your reference runs here. Edit:</span>
    <button
      v-for="{ name, title } in ownFiles"
      :key="name"
      class="small"
      :title="name"
      @click="project.show(name)"
    >
      {{ title }}
    </button>
  </div>
  <div v-else-if="!project.folder && !project.assignment && !isShowing" class="bar row">
    <span class="spacer truncate">This is a copy to play with.</span>
    <button class="small primary" @click="runCommand('new.project')">Start an assignment…</button>
  </div>
</template>

<style scoped>
.bar {
  padding: var(--space-1) var(--space-2) var(--space-1) var(--space-3);
  border-bottom: 1px solid var(--border);
  background: var(--accent-soft);
  font-size: var(--text-sm);
}
</style>
