<!-- One tab for each file of the project, marked when it is unsaved, has errors or holds the current line. -->
<script setup lang="ts">
import { ArrowRight, CircleX, Lock } from '@lucide/vue';
import { TabsList, TabsRoot, TabsTrigger } from 'reka-ui';
import { computed, nextTick, useTemplateRef, watch } from 'vue';
import { useMachineStore } from '../../stores/machine';
import { useProjectStore } from '../../stores/project';

const project = useProjectStore();
const machine = useMachineStore();
const strip = useTemplateRef('strip');

const currentFile = computed(() => {
  const { place, step, status } = machine.readableFrame;
  return step > 0 && filesWithErrors.value.size === 0 && status !== 'running' && status !== 'halted'
    ? place?.file
    : undefined;
});
const filesWithErrors = computed(
  () => new Set(project.diagnostics.filter(({ severity }) => severity === 'error').map(({ file }) => file)),
);

watch(
  () => project.activeFile,
  async () => {
    await nextTick();
    strip.value
      ?.querySelector('[aria-selected="true"]')
      ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  },
);
</script>

<template>
  <div ref="strip" class="file-tabs">
    <TabsRoot :model-value="project.activeFile" @update:model-value="(name) => project.show(String(name))">
      <TabsList class="list" aria-label="Files">
        <TabsTrigger
          v-for="{ name, path, unsaved, readOnly } in project.files"
          :key="name"
          :value="name"
          class="tab"
          aria-controls="editor-host"
          :title="name === project.mainFile ? 'The main file' : undefined"
        >
          {{ path }}
          <Lock v-if="readOnly" role="img" aria-label="read-only" />
          <CircleX v-if="filesWithErrors.has(name)" class="errors" role="img" aria-label="has errors" />
          <ArrowRight
            v-if="name === currentFile"
            class="current"
            role="img"
            aria-label="has the current line"
          />
          <span v-if="unsaved" class="unsaved" role="img" aria-label="unsaved" title="Unsaved" />
        </TabsTrigger>
      </TabsList>
    </TabsRoot>
  </div>
</template>

<style scoped>
.file-tabs {
  flex: none;
  max-height: 5.5rem;
  overflow: auto;
  border-bottom: 1px solid var(--border);
  background: var(--surface-sunken);
}

.list {
  display: flex;
  flex-wrap: wrap;
}

.tab {
  gap: var(--space-1);
  border: none;
  border-right: 1px solid var(--border);
  border-radius: 0;
  background: none;
  color: var(--text-muted);
  font-size: var(--text-sm);
  outline-offset: -2px;
}

.tab:hover {
  color: var(--text);
}

.tab[aria-selected='true'] {
  background: var(--surface);
  box-shadow: inset 0 -2px var(--accent);
  color: var(--text);
}

.tab .lucide {
  width: 0.75rem;
  height: 0.75rem;
}

.errors {
  color: var(--error);
}

.current {
  color: var(--highlight);
  stroke-width: 3;
}

.unsaved {
  width: 0.5rem;
  height: 0.5rem;
  border-radius: 50%;
  background: var(--text);
}
</style>
