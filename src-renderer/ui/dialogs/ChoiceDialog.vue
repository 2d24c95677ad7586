<script setup lang="ts">
import ModalDialog from './ModalDialog.vue';

defineProps<{ title: string; message: string; choices: string[] }>();
const emit = defineEmits<{ close: [choice?: number] }>();
</script>

<template>
  <ModalDialog :title @close="emit('close')">
    <p>{{ message }}</p>
    <template #actions>
      <button
        v-for="(choice, index) in choices"
        :key="choice"
        type="button"
        :class="{ primary: index === 0 }"
        @click="emit('close', index)"
      >
        {{ choice }}
      </button>
    </template>
  </ModalDialog>
</template>
