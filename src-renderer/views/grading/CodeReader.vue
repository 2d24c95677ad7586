<!-- A team's sources, to read and not to edit, with some lines marked. -->
<script setup lang="ts">
import { EditorState } from '@codemirror/state';
import { Decoration, EditorView, lineNumbers } from '@codemirror/view';
import { computed, onBeforeUnmount, shallowRef, useTemplateRef, watch, watchPostEffect } from 'vue';
import type { Dialect } from '../../../src-main/beta/dialect';
import { highlightingFor } from '../../panes/editor/language/highlighting';
import { theme } from '../../panes/editor/theme';

export interface MarkedLine {
  file: string;
  line: number;
  tone: 'error' | 'warning' | 'match';
}

const {
  files,
  marks,
  dialect,
  label,
  shown = undefined,
} = defineProps<{
  files: Record<string, string>;
  marks: MarkedLine[];
  dialect: Dialect;
  label: string;
  /** A line to bring into sight. */
  shown?: { file: string; line: number };
}>();

const host = useTemplateRef('host');
const chosen = shallowRef<string>();
const names = computed(() => Object.keys(files));
const name = computed(() => names.value.find((other) => other === chosen.value) ?? names.value.at(-1) ?? '');
const view = new EditorView();
onBeforeUnmount(() => view.destroy());

watch(
  () => shown,
  (place) => (chosen.value = place?.file),
  { immediate: true },
);
watchPostEffect(() => {
  host.value?.append(view.dom);
  const { doc } = EditorState.create({ doc: files[name.value] ?? '' });
  const startOf = (line: number): number => doc.line(Math.max(1, Math.min(doc.lines, line))).from;
  const lines = marks
    .filter(({ file }) => file === name.value)
    .map(({ line, tone }) => Decoration.line({ class: `marked ${tone}-line` }).range(startOf(line)));
  const extensions = [
    ...[lineNumbers(), theme, highlightingFor('assembly', dialect), EditorView.lineWrapping],
    EditorView.editable.of(false),
    EditorView.contentAttributes.of({ 'aria-label': label, 'aria-readonly': 'true', tabindex: '0' }),
    EditorView.decorations.of(Decoration.set(lines, true)),
  ];
  view.setState(EditorState.create({ doc, extensions }));
  const line = shown?.file === name.value ? shown.line : 1;
  view.dispatch({ effects: EditorView.scrollIntoView(startOf(line), { y: 'center' }) });
});

function scrollPages(pages: number): void {
  view.scrollDOM.scrollBy({ top: 0.9 * pages * view.scrollDOM.clientHeight });
}
defineExpose({ scrollPages });
</script>

<template>
  <div class="reader">
    <div v-if="names.length > 1" class="row names" role="group" aria-label="File">
      <button
        v-for="other in names"
        :key="other"
        type="button"
        class="quiet small"
        :aria-pressed="other === name"
        @click="chosen = other"
      >
        {{ other }}
      </button>
    </div>
    <div ref="host" class="text" />
  </div>
</template>

<style scoped>
.reader {
  --width-percent: 1vw;

  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
}

.names {
  padding: var(--space-1);
  border-bottom: 1px solid var(--border);
}

.text {
  flex: 1;
  min-height: 0;
}

.text :deep(.cm-lineNumbers) {
  padding-inline: var(--space-2);
}

.text :deep(.marked) {
  background: var(--highlight-soft);
  box-shadow: inset 3px 0 var(--highlight);
}

.text :deep(.error-line) {
  background: var(--error-soft);
  box-shadow: inset 3px 0 var(--error);
}
</style>
