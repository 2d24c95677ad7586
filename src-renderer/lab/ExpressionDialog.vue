<!-- Asks for an expression, and stays open until the debugger can read it or it is empty. The slot gives help. -->
<script setup lang="ts">
import { ref } from 'vue';
import { api, Refused } from '../shared/api';
import { ModalDialog } from '../shared/dialogs';
import { useMachineStore } from '../stores/machine';

const { value } = defineProps<{ title: string; label: string; value: string; action: string }>();
const emit = defineEmits<{ close: [expression?: string] }>();
const machine = useMachineStore();
const text = ref(value);
const problem = ref('');

async function submit(): Promise<void> {
  const expression = text.value.trim();
  try {
    if (expression && machine.isLoaded) await api.debug.evaluate({ expression });
    emit('close', expression);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    problem.value = error.message;
  }
}
</script>

<template>
  <ModalDialog :title @close="emit('close')" @submit="submit">
    <label class="column">
      {{ label }}
      <input
        v-model="text"
        class="mono"
        autofocus
        spellcheck="false"
        maxlength="500"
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

<style scoped>
.problem {
  color: var(--error);
}
</style>
