<script setup lang="ts">
import { disconnection } from '../api/connection';
import { ModalDialog } from '../ui/dialogs';

const reload = (): void => location.reload();

/** This dialog comes unasked, so a key may be meant for the editor. The browser's own keys for reloading still work. */
function ignoreTyping(event: KeyboardEvent): void {
  if (!event.ctrlKey && !event.metaKey && !/^F\d/.test(event.key)) event.preventDefault();
}
</script>

<template>
  <ModalDialog
    v-if="disconnection === 'replaced'"
    title="Beta Lab is open in another tab"
    @submit="reload"
    @close="reload"
    @keydown="ignoreTyping"
    @keyup="ignoreTyping"
  >
    <p>One tab works at a time. Your text is in the newer one. Reloading this page takes it back.</p>
    <template #actions><button class="primary">Use this tab</button></template>
  </ModalDialog>
  <ModalDialog
    v-else-if="disconnection === 'stopped'"
    title="Beta Lab has stopped"
    @submit="reload"
    @close="reload"
    @keydown="ignoreTyping"
    @keyup="ignoreTyping"
  >
    <p>
      Start <code>betalab serve</code> again and open the address that it prints. Unsaved text will come back.
    </p>
    <template #actions><button class="primary">Try again</button></template>
  </ModalDialog>
</template>
