<!-- Open for as long as it is mounted. Enter emits `submit`, Escape `close`. Buttons go in the `actions` slot. -->
<script setup lang="ts">
import { X } from '@lucide/vue';
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue';
import IconButton from '../IconButton.vue';

const { width = '28rem' } = defineProps<{ title: string; width?: string }>();
const emit = defineEmits<{ close: []; submit: [] }>();

const dialog = useTemplateRef('dialog');
const titleId = useId();
onMounted(() => dialog.value?.showModal());
// Closing before removal gives the focus back to where it was.
onBeforeUnmount(() => dialog.value?.close());
</script>

<template>
  <dialog ref="dialog" :aria-labelledby="titleId" :style="{ width }" @cancel.prevent="emit('close')">
    <form @submit.prevent="emit('submit')">
      <h2 :id="titleId">{{ title }}</h2>
      <div class="body column"><slot /></div>
      <div v-if="$slots.actions" class="actions row"><slot name="actions" /></div>
      <IconButton class="close" :icon="X" label="Close" @click="emit('close')" />
    </form>
  </dialog>
</template>

<style scoped>
dialog {
  max-width: calc(100vw - 2rem);
  margin-top: 10vh;
  padding: 0;
  border: 1px solid var(--border);
  border-radius: var(--radius-lg);
  background: var(--surface-raised);
  color: inherit;
  box-shadow: var(--shadow);
}

dialog::backdrop {
  background: #0b0e1880;
}

form {
  display: flex;
  flex-direction: column;
  max-height: 82vh;
}

h2 {
  padding: var(--space-4) 3rem var(--space-2) var(--space-4);
  overflow-wrap: anywhere;
}

.body {
  padding: var(--space-1) var(--space-4) var(--space-4);
  overflow: auto;
}

.actions {
  flex-wrap: wrap;
  justify-content: flex-end;
  padding: 0 var(--space-4) var(--space-4);
}

.close {
  position: absolute;
  top: var(--space-3);
  right: var(--space-3);
}
</style>
