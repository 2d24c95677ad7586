<script setup lang="ts">
import { BookOpen } from '@lucide/vue';
import { computed, h } from 'vue';
import { documentProse } from '../../../src-main/base/prose';
import { ProseText } from '../../pane-kit/prose-text';
import { useProjectStore } from '../../stores/project';
import EmptyState from '../../ui/EmptyState.vue';
import StatementImage from './StatementImage.vue';

const project = useProjectStore();
const markdown = computed(() => project.assignment?.statement);
const statement = computed(() => markdown.value && documentProse(markdown.value));

const showImage = (source: string, description: string): ReturnType<typeof h> =>
  h(StatementImage, { source, description, key: `${project.id} ${source}` });
</script>

<template>
  <article v-if="statement" class="statement" tabindex="0" aria-label="The statement">
    <ProseText :prose="statement" :show-image />
  </article>
  <EmptyState v-else :icon="BookOpen" title="No statement">
    An assignment's statement.md is shown here.
  </EmptyState>
</template>

<style scoped>
.statement {
  height: 100%;
  padding: var(--space-3) var(--space-4);
  overflow-y: auto;
  line-height: 1.5;
  font-variant-numeric: normal;
  overflow-wrap: break-word;
  outline-offset: -2px;
}

.statement > :deep(*) {
  max-width: 46rem;
  margin: 0 0 0.75em;
}

.statement :deep(h2) {
  font-size: 1.4em;
}

.statement :deep(h3) {
  margin-top: 1.25em;
  font-size: 1.15em;
}

.statement :deep(:not(pre) > code) {
  color: var(--syntax-register);
}

.statement :deep(pre) {
  padding: var(--space-2);
  border-radius: var(--radius);
  background: var(--surface-sunken);
  font-size: var(--text-sm);
  white-space: pre-wrap;
}

.statement :deep(:is(ul, ol, blockquote)) {
  padding-left: 1.4em;
}

.statement :deep(:is(th, td)) {
  position: static;
  font-size: inherit;
  white-space: normal;
}
</style>
