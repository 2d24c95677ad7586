<!-- Says so when the machine runs something other than the student's own program, and offers the way on. -->
<script setup lang="ts">
import { Bug } from '@lucide/vue';
import { api } from '../../api/api';
import { useLayoutStore } from '../../stores/layout';
import { useProjectStore } from '../../stores/project';
import { useVerdictStore } from '../../stores/verdict';
import { runCommand } from '../../ui/commands';

const project = useProjectStore();
const verdict = useVerdictStore();
const layout = useLayoutStore();
</script>

<template>
  <div v-if="verdict.debugged" class="bar row">
    <Bug aria-hidden="true" />
    <span class="spacer truncate" :title="verdict.debugged.test"
      >Debugging <strong>{{ verdict.debugged.test }}</strong></span
    >
    <button class="small" @click="api.grading.leaveTest()">Back to {{ project.mainFile }}</button>
  </div>
  <div
    v-else-if="!project.folder && !project.assignment && !layout.sidePanel && !layout.isPresenting"
    class="bar row"
  >
    <span class="spacer truncate">This is an example to play with.</span>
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
