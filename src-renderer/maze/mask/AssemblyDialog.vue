<script setup lang="ts">
import { useClipboard } from '@vueuse/core';
import type { Door } from '../../../src-main/maze/doors';
import { assemblyFor } from '../../../src-main/maze/mask-assembly';
import { ModalDialog } from '../../ui/dialogs';

const { door } = defineProps<{ door: Door }>();
const emit = defineEmits<{ close: [] }>();
const code = assemblyFor(door);
const { copy, copied } = useClipboard({ source: code, legacy: true });
</script>

<template>
  <ModalDialog title="Assembly that opens this door" width="32rem" @close="emit('close')" @submit="copy()">
    <pre>{{ code }}</pre>
    <template #actions>
      <button class="primary" autofocus>{{ copied ? 'Copied' : 'Copy' }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
pre {
  margin: 0;
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  background: var(--surface-sunken);
}
</style>
