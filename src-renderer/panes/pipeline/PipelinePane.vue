<script setup lang="ts">
import { computed, onScopeDispose, ref, shallowRef, watch } from 'vue';
import CycleControls from '../../pane-kit/CycleControls.vue';
import NoProgram from '../../pane-kit/NoProgram.vue';
import { usePipeline } from '../../pane-kit/pipeline';
import { useMachineStore } from '../../stores/machine';
import { useSelectionStore } from '../../stores/selection';
import { explainColumn } from './explain';
import type { DiagramNote } from './explain';
import ModeComparison from './ModeComparison.vue';
import PracticeForm from './PracticeForm.vue';
import StageDiagram from './StageDiagram.vue';

const machine = useMachineStore();
const selection = useSelectionStore();
const pipeline = usePipeline();
const isPractising = ref(false);
const pointed = shallowRef<DiagramNote | null>(null);

const sentences = computed(() => {
  const { view, column } = pipeline;
  if (!view || !column || machine.status === 'running') return [];
  return (pointed.value ? [pointed.value] : explainColumn(view, column)).map(({ sentence }) => sentence);
});

watch(pointed, () => (selection.markedLines = pointed.value?.places ?? []));
watch(
  () => pipeline.column?.cycle,
  () => (pointed.value = null),
);
onScopeDispose(() => (selection.markedLines = []));
</script>

<template>
  <NoProgram v-if="!machine.isLoaded" />
  <div v-else class="pane-body pipeline">
    <div class="pane-bar">
      <CycleControls />
      <span class="spacer" />
      <button
        type="button"
        class="small quiet"
        :aria-pressed="isPractising"
        @click="isPractising = !isPractising"
      >
        Practice
      </button>
    </div>
    <template v-if="pipeline.view && pipeline.column">
      <StageDiagram
        :view="pipeline.view"
        :present="pipeline.column"
        :hides-hazards="isPractising"
        @point="pointed = $event"
      />
      <PracticeForm v-if="isPractising" />
      <template v-else>
        <div class="sentences" aria-live="polite">
          <p v-for="sentence in sentences" :key="sentence">{{ sentence }}</p>
          <p v-if="sentences.length === 0" class="muted">
            Point at an instruction, a NOP or an arrow to have it explained.
          </p>
        </div>
        <ModeComparison :view="pipeline.view" />
      </template>
    </template>
  </div>
</template>

<style scoped>
.pipeline {
  overflow-y: auto;
  font-size: max(var(--text-sm), 1.5 * var(--width-percent));
}

.sentences {
  flex: none;
  /* A fixed height, so that the diagram stays put from cycle to cycle. */
  height: 4.5em;
  padding: 0.2em var(--space-3) 0;
  overflow-y: auto;
}
</style>
