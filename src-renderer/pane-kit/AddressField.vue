<!-- A field and a button to go to a word of memory, named by a label, an address or an expression. -->
<script setup lang="ts">
import { ref, useId } from 'vue';
import { hex, MEMORY_BYTES } from '../../src-main/beta/architecture';
import { api, Refused, refusalIn } from '../api/api';
import { notify, withdraw } from '../ui/notices';
import LabelOptions from './LabelOptions.vue';

const emit = defineEmits<{ go: [byteAddress: number] }>();

const labelsId = useId();
const text = ref('');
const problem = ref('');

async function addressOf(expression: string): Promise<number> {
  const value = await api.debug.evaluate({ expression });
  // A return address carries the supervisor bit.
  const byteAddress = value & 0x7fffffff;
  if (byteAddress < MEMORY_BYTES) return byteAddress & ~3;
  throw new Refused(`There is no address ${hex(value, 1)}: memory ends at ${hex(MEMORY_BYTES - 1, 1)}.`);
}

function forgetProblem(): void {
  withdraw(problem.value);
  problem.value = '';
}

async function go(): Promise<void> {
  forgetProblem();
  if (!text.value.trim()) return;
  try {
    emit('go', await addressOf(text.value));
  } catch (error) {
    problem.value = refusalIn(error);
    notify(problem.value, 'warning');
  }
}
</script>

<template>
  <form class="address-field" @submit.prevent="go">
    <input
      v-model="text"
      class="small mono"
      :list="labelsId"
      aria-label="Go to"
      :aria-invalid="problem !== ''"
      placeholder="Label or 0x880"
      title="A label, an address, or an expression such as SP - 4"
      maxlength="500"
      spellcheck="false"
      @input="forgetProblem"
    />
    <LabelOptions :id="labelsId" />
    <button class="small">Go</button>
  </form>
</template>

<style scoped>
.address-field {
  display: flex;
  flex: 0 1 21rem;
  gap: var(--space-1);
  min-width: 0;
}

input {
  flex: 1;
  width: 0;
  text-overflow: ellipsis;
}
</style>
