<!-- Asks which assignment to start. Closes with a shipped one's name, or with what else the user wants to open. -->
<script setup lang="ts">
import { ChevronRight, FileArchive, FolderOpen } from '@lucide/vue';
import { webHost } from '../api/connection';
import { ModalDialog } from '../ui/dialogs';

export type StartChoice = { shipped: string } | 'zip' | 'folder';

defineProps<{ shipped: { name: string; title: string; folder?: string }[] }>();
const emit = defineEmits<{ close: [choice?: StartChoice] }>();
</script>

<template>
  <ModalDialog title="Start an assignment" @close="emit('close')">
    <h3>From your course</h3>
    <button type="button" @click="emit('close', 'zip')">
      <FileArchive aria-hidden="true" />Open a hand-out's ZIP…
    </button>
    <button type="button" @click="emit('close', 'folder')">
      <FolderOpen aria-hidden="true" />Open a folder that you already have…
    </button>
    <h3>{{ shipped[0]?.folder ? 'On this site' : 'Included with Beta Lab' }}</h3>
    <button
      v-for="{ name, title } in shipped"
      :key="name"
      type="button"
      @click="emit('close', { shipped: name })"
    >
      <ChevronRight aria-hidden="true" />{{ title }}
    </button>
    <p v-if="webHost" class="muted">
      Your work is kept in this browser. An assignment that you have started opens as you left it.
    </p>
    <p v-else class="muted">
      You then choose a folder for your work. No file that is already there is replaced.
    </p>
  </ModalDialog>
</template>

<style scoped>
button {
  justify-content: flex-start;
  min-height: 2.25rem;
}

button + h3 {
  margin-top: var(--space-2);
}
</style>
