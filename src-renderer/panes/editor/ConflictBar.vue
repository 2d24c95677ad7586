<!-- Asks about each file that another program changed while it had unsaved text. It never takes the focus, so typing goes on. -->
<script setup lang="ts">
import { computed } from 'vue';
import { api } from '../../api/api';
import { useProjectStore } from '../../stores/project';
import { useDocumentsStore } from './documents';

const project = useProjectStore();
const { view } = useDocumentsStore();
const conflicts = computed(() => project.files.filter(({ conflict }) => conflict));

async function settle(choice: 'keepMine' | 'revert', name: string): Promise<void> {
  view.focus();
  await api.workspace[choice]({ projectId: project.id, name });
}
</script>

<template>
  <div v-for="{ name } in conflicts" :key="name" class="conflict row" role="alert">
    <p>
      <strong>Another program changed {{ name }}.</strong> Your text is not saved until you choose. Keeping it
      replaces theirs at the next save; loading theirs can be undone.
    </p>
    <button class="small" @click="settle('revert', name)">Load the file</button>
    <button class="small" @click="settle('keepMine', name)">Keep my text</button>
  </div>
</template>

<style scoped>
.conflict {
  flex-wrap: wrap;
  padding: var(--space-2) var(--space-3);
  border-bottom: 1px solid var(--warning);
  background: var(--warning-soft);
  font-size: var(--text-sm);
}

p {
  flex-basis: 100%;
}
</style>
