<script setup lang="ts">
import { Dices } from '@lucide/vue';
import { ref, watch } from 'vue';
import { parseWord } from '../../../../src-main/base/typed-word';
import { api } from '../../../api/api';
import { runCommand, shortcutOf } from '../../../ui/commands';
import IconButton from '../../../ui/IconButton.vue';
import { notify } from '../../../ui/notices';
import { useMachineStore } from '../../../stores/machine';

const machine = useMachineStore();
const text = ref('');
watch(
  () => machine.frame.seed,
  (seed) => (text.value = String(seed)),
  { immediate: true },
);

async function apply(): Promise<void> {
  const seed = parseWord(text.value);
  if (seed !== undefined) return void (await api.debug.reset({ seed }));
  notify('A seed is a whole number of at most 32 bits, such as 42.');
  text.value = String(machine.frame.seed);
}
</script>

<template>
  <div class="seed">
    <label class="muted" title="The same seed gives the same random numbers">
      <span class="name">Seed</span>
      <input v-model="text" class="small mono" inputmode="numeric" spellcheck="false" @change="apply" />
    </label>
    <IconButton
      :icon="Dices"
      label="New seed"
      :shortcut="shortcutOf('run.newSeed')"
      :disabled="!machine.isLoaded"
      @click="runCommand('run.newSeed')"
    />
  </div>
</template>

<style scoped>
.seed,
label {
  display: flex;
  align-items: center;
  gap: var(--space-1);
  font-size: var(--text-sm);
}

input {
  width: calc(v-bind('Math.min(11, Math.max(5, text.length))') * 1ch + 1rem);
  color: var(--text);
}

@container (width < 47rem) {
  .name {
    font-size: 0;
  }
}
</style>
