<!-- What a failed run was given, what the test wanted, and what came. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Finding } from '../../../src-main/protocol/grading';
import { differencesOf, type ValuePiece } from './differences';

const { finding } = defineProps<{ finding: Finding }>();

const rows = computed(() => {
  const { input = [], expected, actual } = finding;
  const plain = (text: string | undefined): ValuePiece[] => (text ? [{ text, differs: false }] : []);
  const [wanted, got] =
    expected === undefined || actual === undefined
      ? [plain(expected), plain(actual)]
      : differencesOf(expected, actual);
  return [
    { name: 'Input', pieces: plain(input.join('\n')) },
    { name: 'Expected', pieces: wanted },
    { name: 'Got', pieces: got },
  ].filter(({ pieces }) => pieces.length > 0);
});
</script>

<template>
  <dl v-if="rows.length > 0">
    <template v-for="{ name, pieces } in rows" :key="name">
      <dt class="muted">{{ name }}</dt>
      <dd class="mono" :class="name">
        <component
          :is="differs ? 'mark' : 'span'"
          v-for="({ text, differs }, index) in pieces"
          :key="index"
          >{{ text }}</component
        >
      </dd>
    </template>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: baseline;
  gap: 0.125rem var(--space-2);
  margin: var(--space-1) 0;
}

dd {
  margin: 0;
  white-space: pre-wrap;
}

mark {
  background: var(--error-soft);
  color: var(--error);
  font-weight: 700;
  text-decoration: underline;
  text-underline-offset: 0.2em;
}

.Expected mark {
  background: var(--success-soft);
  color: var(--success);
}
</style>
