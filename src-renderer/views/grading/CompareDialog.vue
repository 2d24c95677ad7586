<!-- Two near copies side by side. -->
<script setup lang="ts">
import type { ComparedSolution, GradedClass } from '../../../src-main/protocol/classroom';
import { ModalDialog } from '../../ui/dialogs';
import CodeReader, { type MarkedLine } from './CodeReader.vue';

const { pair } = defineProps<{ title: string; pair: ComparedSolution[]; dialect: GradedClass['dialect'] }>();
const emit = defineEmits<{ close: [] }>();

const sides = pair.map(({ name, files, lines }) => ({
  name,
  files,
  marks: Object.entries(lines).flatMap(([file, numbers]) =>
    numbers.map((line): MarkedLine => ({ file, line, tone: 'match' })),
  ),
}));
</script>

<template>
  <ModalDialog :title width="min(96vw, 100rem)" @close="emit('close')" @submit="emit('close')">
    <p class="muted">
      Marked lines assemble to the same instructions in both, but for registers and addresses. Code that was
      handed out is left unmarked.
    </p>
    <div class="sides">
      <section v-for="{ name, files, marks } in sides" :key="name" :aria-label="name">
        <h3 class="truncate" :title="name">{{ name }}</h3>
        <CodeReader :files :marks :shown="marks[0]" :dialect :label="`The code of ${name}`" />
      </section>
    </div>
  </ModalDialog>
</template>

<style scoped>
.sides {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-3);
}

section {
  display: flex;
  flex-direction: column;
  height: 68vh;
  border: 1px solid var(--border);
}

h3 {
  flex: none;
  padding: var(--space-1) var(--space-2);
  border-bottom: 1px solid var(--border);
}
</style>
