<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed, ref } from 'vue';
import { MEMORY_WORDS, registerName } from '../../../src-main/beta/architecture';
import type { Subject } from '../../../src-main/protocol/debug';
import { extension } from '../../pane-kit/extension';
import { labelOf } from '../../pane-kit/machine-state';
import { nameOf } from '../../pane-kit/subjects/actions';
import { api, Refused, refusalIn } from '../../api/api';
import IconButton from '../../ui/IconButton.vue';
import { useBreakpointsStore } from '../../stores/breakpoints';
import { useMachineStore } from '../../stores/machine';

const store = useBreakpointsStore();
const machine = useMachineStore();
const elements = computed(() => extension.value?.elements);
const text = ref('');
const problem = ref('');

async function subjectNamed(name: string): Promise<Subject> {
  const register = machine.frame.registers.findIndex((_, number) =>
    [`R${number}`, registerName(number)].includes(name.toUpperCase()),
  );
  if (register >= 0) return { kind: 'register', register };

  const [, word, index] = /^([a-z]+)\s*(-?\d+)$/.exec(name.toLowerCase()) ?? [];
  if (elements.value && word === elements.value.name) {
    const { count } = elements.value;
    if (Number(index) < 0 || Number(index) >= count)
      throw new Refused(`The ${word}s are numbered from 0 to ${count - 1}.`);
    return { kind: 'element', name: word, index: Number(index) };
  }

  if (name.toUpperCase() === 'PC')
    throw new Refused('The PC changes at every step. Set a breakpoint instead.');

  // As in a condition, [BP - 28] is the word at that address, not the one that it points to.
  const address = await api.debug.evaluate({ expression: /^\[([^\]]+)\]$/.exec(name)?.[1] ?? name });
  if (address < 0 || address >= 4 * MEMORY_WORDS) throw new Refused(`${address} is no address in memory.`);
  return { kind: 'word', byteAddress: address & ~3 };
}

async function add(): Promise<void> {
  if (!text.value.trim()) return;
  try {
    const subject = await subjectNamed(text.value.trim());
    if (!store.isWatched(subject)) store.toggleWatch(subject);
    text.value = problem.value = '';
  } catch (error) {
    problem.value = refusalIn(error);
  }
}
</script>

<template>
  <div v-for="subject in store.watchpoints" :key="nameOf(subject)" class="row">
    <span>When {{ subject.kind === 'word' ? 'the' : '' }} {{ nameOf(subject) }} changes</span>
    <code v-if="subject.kind === 'word'" class="muted truncate">{{
      labelOf(machine.program, subject.byteAddress)
    }}</code>
    <span class="spacer" />
    <IconButton
      class="small"
      :icon="X"
      :label="`Stop watching ${nameOf(subject)}`"
      @click="store.toggleWatch(subject)"
    />
  </div>
  <form @submit.prevent="add">
    <div class="row">
      <input
        v-model="text"
        class="small mono spacer"
        :aria-label="`Register${elements ? `, ${elements.name}` : ''} or address to watch`"
        :aria-invalid="problem !== ''"
        :placeholder="`R1${elements ? `, ${elements.name} 35` : ''} or label + 4`"
        maxlength="500"
        spellcheck="false"
        @input="problem = ''"
      />
      <button class="small">Add</button>
    </div>
    <p class="problem" role="status">{{ problem }}</p>
  </form>
</template>
