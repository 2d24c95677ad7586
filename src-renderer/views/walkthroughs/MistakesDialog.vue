<!-- Closes with true to ask for the file to be read again. -->
<script setup lang="ts">
import type { WalkthroughMistake } from '../../../src-main/protocol/walkthroughs';
import { counted } from '../../../src-main/base/counted';
import { ModalDialog } from '../../ui/dialogs';

const MOST_SHOWN = 50;

defineProps<{ name: string; mistakes: WalkthroughMistake[] }>();
const emit = defineEmits<{ close: [tryAgain?: boolean] }>();
</script>

<template>
  <ModalDialog
    :title="`The walkthrough has ${counted(mistakes.length, 'mistake')}`"
    width="40rem"
    @close="emit('close')"
    @submit="emit('close', true)"
  >
    <p class="muted">{{ name }}</p>
    <ul class="column" tabindex="0" aria-label="Mistakes">
      <li v-for="({ line, message }, index) in mistakes.slice(0, MOST_SHOWN)" :key="index">
        <strong>Line {{ line }}:</strong> {{ message }}
      </li>
      <li v-if="mistakes.length > MOST_SHOWN" class="muted">And {{ mistakes.length - MOST_SHOWN }} more.</li>
    </ul>
    <template #actions>
      <button type="button" @click="emit('close')">Cancel</button>
      <button class="primary" autofocus>Read it again</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
p,
ul {
  margin: 0;
  padding: 0;
  list-style: none;
  overflow-wrap: anywhere;
}

strong {
  color: var(--error);
}
</style>
