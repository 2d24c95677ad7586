<script setup lang="ts">
import { EditorView } from '@codemirror/view';
import { computedAsync } from '@vueuse/core';
import { computed, nextTick, onMounted, useTemplateRef, watch } from 'vue';
import type { Place } from '../../../src-main/protocol/debug';
import { usePaneVisible } from '../../pane-kit/pane-visibility';
import { useProblemsStore } from '../../stores/problems';
import { api } from '../../api/api';
import { useLayoutStore } from '../../stores/layout';
import { useProjectStore } from '../../stores/project';
import { useEditorCommands } from './commands';
import ConflictBar from './ConflictBar.vue';
import { useMachineInEditor } from './debugging/follow-machine';
import { useLineMarks } from './debugging/line-marks';
import { useDocumentsStore } from './documents';
import './editor.css';
import { isAssembly } from './file-kind';
import FileTabs from './FileTabs.vue';
import { rangeOf } from './places';
import ProjectBar from './ProjectBar.vue';
import { showProblems } from './problem-marks';

const project = useProjectStore();
const problems = useProblemsStore();
const layout = useLayoutStore();
const documents = useDocumentsStore();
const { view } = documents;
const host = useTemplateRef('host');

useEditorCommands();
useMachineInEditor();
useLineMarks(view, () => documents.shown);
watch(usePaneVisible(), (isVisible) => isVisible || documents.restoreScroll());

watch(
  () => [documents.shown, problems.all],
  () => showProblems(view, problems.all, documents.applyFix),
  { immediate: true },
);

async function reveal(place: Place | undefined): Promise<void> {
  if (!place) return;
  layout.show('source');
  await nextTick();
  if (place.file !== documents.shown.name) return;
  const { from, to } = rangeOf(view.state.doc, place);
  view.dispatch({
    selection: { anchor: to, head: from },
    effects: EditorView.scrollIntoView(from, { y: 'center' }),
  });
  // Beside a walkthrough, the keys stay with the walkthrough.
  if (!layout.sidePanel) view.focus();
}
watch(() => project.revealed, reveal);

onMounted(() => {
  host.value?.append(view.dom);
  void reveal(project.revealed);
});

const isReadOnly = computed(() => project.file(project.activeFile)?.readOnly);
const isUnused = computedAsync(async () => {
  const file = project.files.find(({ name }) => name === project.activeFile)?.name;
  return file !== undefined && isAssembly(file) && api.language.isUnused({ file });
}, false);

function useAsMainFile(): void {
  void api.workspace.setMainFile({ projectId: project.id, name: project.activeFile });
}
</script>

<template>
  <div class="source-pane">
    <FileTabs />
    <ConflictBar />
    <ProjectBar />
    <p v-if="isReadOnly" class="remark muted">
      Read-only: this file comes with Beta Lab. One of the same name in your folder takes its place.
    </p>
    <p v-else-if="isUnused" class="remark row muted">
      <span class="spacer">{{ project.mainFile }} does not include this file, so it is not assembled.</span>
      <button class="small" @click="useAsMainFile">Use as main file</button>
    </p>
    <div id="editor-host" ref="host" class="host" />
    <p id="editor-keys" hidden>Tab indents. To leave the editor, press Escape and then Tab.</p>
  </div>
</template>

<style scoped>
.source-pane {
  display: flex;
  flex-direction: column;
  height: 100%;
  min-height: 0;
}

.remark {
  padding: var(--space-1) var(--space-3);
  border-bottom: 1px solid var(--border);
  font-size: var(--text-sm);
}

.host {
  flex: 1;
  min-height: 0;
  container-type: size;
}
</style>
