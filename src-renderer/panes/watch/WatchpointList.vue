<script setup lang="ts">
import { X } from '@lucide/vue';
import { ref } from 'vue';
import { MEMORY_WORDS, registerName } from '../../../src-main/beta/architecture';
import { CELL_COUNT, isCell } from '../../../src-main/maze/layout';
import type { Subject } from '../../../src-main/protocol/debug';
import { labelOf } from '../../pane-kit/machine-state';
import { nameOf } from '../../pane-kit/subjects/actions';
import { api, Refused } from '../../api/api';
import IconButton from '../../ui/IconButton.vue';
import { useBreakpointsStore } from '../../stores/breakpoints';
import { useMachineStore } from '../../stores/machine';

const store = useBreakpointsStore();
const machine = useMachineStore();
const text = ref('');
const problem = ref('');

async function subjectNamed(name: string): Promise<Subject> {
  const register = machine.frame.registers.findIndex((_, number) =>
    [`R${number}`, registerName(number)].includes(name.toUpperCase()),
  );
  if (register >= 0) return { kind: 'register', register };

  const cell = /^cell\s*(-?\d+)$/i.exec(name)?.[1];
  if (cell !== undefined) {
    if (!machine.maze) throw new Refused('This program is no maze, so it has no cells.');
    if (!isCell(Number(cell))) throw new Refused(`Cells are numbered from 0 to ${CELL_COUNT - 1}.`);
    return { kind: 'element', name: 'cell', index: Number(cell) };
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
    if (!(error instanceof Refused)) throw error;
    problem.value = error.message;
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
        aria-label="Register, cell or address to watch"
        :aria-invalid="problem !== ''"
        placeholder="R1, cell 35 or visited__ + 4"
        maxlength="500"
        spellcheck="false"
        @input="problem = ''"
      />
      <button class="small">Add</button>
    </div>
    <p class="problem" role="status">{{ problem }}</p>
  </form>
</template>
