<!-- The code of the team that is being marked, with its findings' lines. Page Up and Page Down scroll it from the marks too. -->
<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import type { Grade, GradedClass, GradedFinding } from '../../../src-main/protocol/classroom';
import { api } from '../../api/api';
import { runCommand, shortcutOf } from '../../ui/commands';
import { isDialogOpen } from '../../ui/dialogs';
import EmptyState from '../../ui/EmptyState.vue';
import IconButton from '../../ui/IconButton.vue';
import { useViewIsActive } from '../../ui/views';
import { useClassStore } from './class-store';
import CodeReader, { type MarkedLine } from './CodeReader.vue';
import { ALL_TEAMS } from './columns';

const { grade, finding = undefined } = defineProps<{
  grade: Grade;
  dialect: GradedClass['dialect'];
  finding?: GradedFinding;
}>();
const store = useClassStore();
const reader = useTemplateRef('reader');
const isActive = useViewIsActive();

/** Saving a mark replaces `grade`, and must leave the code where it was scrolled to. */
const loaded = shallowRef<{ files: Record<string, string>; marks: MarkedLine[]; first?: MarkedLine }>();
const problem = shallowRef('');
watch(
  () => grade.file,
  async (file, _, onCleanup) => {
    let isCurrent = true;
    onCleanup(() => (isCurrent = false));
    const marks = grade.findings.map(({ file: name, line, severity }) => ({
      file: name,
      line,
      tone: severity,
    }));
    [loaded.value, problem.value] = [undefined, ''];
    try {
      const files = await api.classroom.sources({ file });
      if (isCurrent) loaded.value = { files, marks, first: marks.find(({ tone }) => tone === 'error') };
    } catch (error) {
      if (isCurrent) problem.value = (error as Error).message;
    }
  },
  { immediate: true },
);

const position = computed(() => store.rows.findIndex(({ file }) => file === grade.file) + 1);

useEventListener('keydown', (event) => {
  const pages = { PageUp: -1, PageDown: 1 }[event.key];
  if (!pages || event.altKey || !isActive.value || isDialogOpen()) return;
  event.preventDefault();
  reader.value?.scrollPages(pages);
});
</script>

<template>
  <section class="code" aria-label="Code">
    <div class="row bar">
      <IconButton
        :icon="ChevronLeft"
        label="Previous team"
        :shortcut="shortcutOf('grading.previous')"
        :disabled="!store.neighbour(-1)"
        @click="runCommand('grading.previous')"
      />
      <IconButton
        :icon="ChevronRight"
        label="Next team"
        :shortcut="shortcutOf('grading.next')"
        :disabled="!store.neighbour(1)"
        @click="runCommand('grading.next')"
      />
      <span role="status" aria-label="Team"
        >Team {{ position }} of {{ store.rows.length
        }}<template v-if="store.filter !== ALL_TEAMS"> ({{ store.filter.title }})</template></span
      >
      <span class="spacer" />
      <span class="muted truncate"
        >Enter: next field · {{ shortcutOf('grading.next') }}: next team · Page Down: scroll the code</span
      >
    </div>
    <CodeReader
      v-if="loaded"
      ref="reader"
      :files="loaded.files"
      :marks="loaded.marks"
      :shown="finding ?? loaded.first"
      :dialect
      label="The team's code"
    />
    <EmptyState v-else-if="problem" title="No code to show">{{ problem }}</EmptyState>
  </section>
</template>

<style scoped>
.code {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
}

.bar {
  padding: var(--space-1) var(--space-2);
  border-bottom: 1px solid var(--border);
  white-space: nowrap;
}
</style>
