<script setup lang="ts">
import { disconnection } from '../api/connection';
import { ModalDialog } from '../ui/dialogs';

const reload = (): void => location.reload();
</script>

<template>
  <ModalDialog
    v-if="disconnection === 'replaced'"
    title="Beta Lab is open in another tab"
    @submit="reload"
    @close="reload"
  >
    <p>One tab works at a time. Your text is in the newer one.</p>
    <template #actions><button class="primary">Use this tab</button></template>
  </ModalDialog>
  <ModalDialog
    v-else-if="disconnection === 'stopped'"
    title="Beta Lab has stopped"
    @submit="reload"
    @close="reload"
  >
    <p>
      Start <code>betalab serve</code> again and open the address that it prints. Unsaved text will come back.
    </p>
    <template #actions><button class="primary">Try again</button></template>
  </ModalDialog>
</template>
