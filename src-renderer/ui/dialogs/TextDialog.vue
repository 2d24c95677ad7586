<!-- Asks for a line of text, and stays open while `check` refuses it. The slot gives help. -->
<script setup lang="ts">
import { ref } from 'vue';
import { refusalIn } from '../../api/api';
import ModalDialog from './ModalDialog.vue';

const {
  value = '',
  action = 'OK',
  check = undefined,
} = defineProps<{
  title: string;
  label: string;
  value?: string;
  action?: string;
  isCode?: boolean;
  isLong?: boolean;
  check?: (text: string) => Promise<void>;
}>();
const emit = defineEmits<{ close: [text?: string] }>();
const text = ref(value);
const problem = ref('');

async function submit(): Promise<void> {
  const typed = text.value.trim();
  try {
    await check?.(typed);
    emit('close', typed);
  } catch (error) {
    problem.value = refusalIn(error);
  }
}
</script>

<template>
  <ModalDialog :title @close="emit('close')" @submit="submit">
    <label class="column">
      {{ label }}
      <input
        v-model="text"
        :class="{ mono: isCode }"
        autofocus
        spellcheck="false"
        :maxlength="isLong ? undefined : 500"
        :aria-invalid="problem !== ''"
        @focus.once="($event.target as HTMLInputElement).select()"
        @input="problem = ''"
      />
    </label>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <slot />
    <template #actions>
      <button class="primary">{{ action }}</button>
      <button type="button" @click="emit('close')">Cancel</button>
    </template>
  </ModalDialog>
</template>
