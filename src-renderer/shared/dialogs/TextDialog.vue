<script setup lang="ts">
import { ref } from 'vue';
import ModalDialog from './ModalDialog.vue';

const { value = '', action = 'OK' } = defineProps<{
  title: string;
  label: string;
  value?: string;
  action?: string;
}>();
const emit = defineEmits<{ close: [text?: string] }>();
const text = ref(value);
</script>

<template>
  <ModalDialog :title @close="emit('close')" @submit="emit('close', text.trim())">
    <label class="column">{{ label }} <input v-model="text" autofocus spellcheck="false" /></label>
    <template #actions>
      <button class="primary">{{ action }}</button>
      <button type="button" @click="emit('close')">Cancel</button>
    </template>
  </ModalDialog>
</template>
