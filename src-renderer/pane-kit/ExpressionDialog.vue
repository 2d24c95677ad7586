<!-- A `TextDialog` that takes an expression which the debugger can read, or nothing. -->
<script setup lang="ts">
import { api } from '../api/api';
import TextDialog from '../ui/dialogs/TextDialog.vue';
import { useMachineStore } from '../stores/machine';

defineProps<{ title: string; label: string; value: string; action: string }>();
const emit = defineEmits<{ close: [expression?: string] }>();
const machine = useMachineStore();

async function check(expression: string): Promise<void> {
  if (expression && machine.isLoaded) await api.debug.evaluate({ expression });
}
</script>

<template>
  <TextDialog :title :label :value :action :check is-code @close="emit('close', $event)"><slot /></TextDialog>
</template>
