<!-- The right end of a tab bar: the front pane's own tools, and the button that enlarges it. -->
<script setup lang="ts">
import { Maximize2, Minimize2, Plus } from '@lucide/vue';
import type { IDockviewHeaderActionsProps } from 'dockview-vue';
import { computed, defineAsyncComponent } from 'vue';
import CommandMenu from '../../../pane-kit/CommandMenu.vue';
import { shortcutOf } from '../../../ui/commands';
import IconButton from '../../../ui/IconButton.vue';
import { useLayoutStore } from '../../../stores/layout';
import { paneById, panes } from './pane-registry';

const { params } = defineProps<{ params: IDockviewHeaderActionsProps }>();
const layout = useLayoutStore();
const pane = computed(() => paneById(params.activePanel?.id ?? ''));
const loadTools = computed(() => pane.value?.tools);
const tools = computed(() => loadTools.value && defineAsyncComponent(loadTools.value));

/** The panes that are shown on request arrive beside the memory view. */
const offersMore = computed(() => params.panels.some(({ id }) => id === 'memory-view'));
const moreCommands = computed(() => [
  'dataView.add',
  ...panes.value.filter(({ onRequest }) => onRequest).map(({ id }) => `layout.show.${id}`),
]);
</script>

<template>
  <div v-if="pane" class="actions">
    <component :is="tools" v-if="tools" :key="pane.id" v-bind="pane.props" />
    <CommandMenu v-if="offersMore" :ids="moreCommands">
      <IconButton class="small muted" :icon="Plus" label="More panes" />
    </CommandMenu>
    <IconButton
      class="small muted"
      :icon="layout.enlargedPane ? Minimize2 : Maximize2"
      :label="layout.enlargedPane ? 'Show all panes' : `Enlarge ${pane.title}`"
      :shortcut="shortcutOf('layout.enlarge')"
      @click="layout.enlarge(layout.enlargedPane ? null : pane.id)"
    />
  </div>
</template>

<style scoped>
.actions {
  display: flex;
  align-items: center;
  gap: 0.125rem;
  height: 100%;
  padding: 0 0.125rem 1px;
  color: var(--text);
}

.actions :deep(button) {
  min-height: 1.25rem;
  padding-inline: 0.3rem;
  font-size: var(--text-xs);
}

.actions :deep(.lucide) {
  width: 0.8125rem;
  height: 0.8125rem;
}

@container (width < 20rem) {
  .actions :deep(button) {
    padding-inline: 0.125rem;
  }
}
</style>
