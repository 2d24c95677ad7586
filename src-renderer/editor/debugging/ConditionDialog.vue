<!-- Asks for a breakpoint's condition, and closes with it; an empty one means always. -->
<script setup lang="ts">
import { ref } from 'vue';
import { api, Refused } from '../../shared/api';
import { ModalDialog } from '../../shared/dialogs';
import { useMachineStore } from '../../stores/machine';

const { present } = defineProps<{ line: number; present: string }>();
const emit = defineEmits<{ close: [condition?: string] }>();
const machine = useMachineStore();
const text = ref(present);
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
  <ModalDialog :title="`Breakpoint on line ${line}`" @close="emit('close')" @submit="submit">
    <label class="column">
      Pause only when
      <input
        v-model="text"
        class="mono"
        autofocus
        spellcheck="false"
        maxlength="500"
        :aria-invalid="problem !== ''"
        @input="problem = ''"
      />
    </label>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <p class="muted">
      For example <code>R1 == 5</code>, or <code>[BP - 12] &lt; 0</code>, where brackets read a word of
      memory. Leave it empty to pause every time.
    </p>
    <template #actions>
      <button class="primary">Set breakpoint</button>
      <button type="button" @click="emit('close')">Cancel</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.problem {
  color: var(--error);
}
</style>
