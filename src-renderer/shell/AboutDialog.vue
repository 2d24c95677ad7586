<script setup lang="ts">
import icon from '../../assets/icons/icon.svg';
import { description, version } from '../../package.json';
import { ModalDialog } from '../ui/dialogs';

const emit = defineEmits<{ close: [] }>();
</script>

<template>
  <ModalDialog :title="`Beta Lab ${version}`" @close="emit('close')">
    <div class="row">
      <img :src="icon" alt="" width="56" height="56" />
      <p>{{ description }}</p>
    </div>
  </ModalDialog>
</template>
