<script setup lang="ts">
import { watch } from 'vue';
import { extensions } from '../../pane-kit/extension';
import { useMemoryViewCommands } from '../../panes/memory-view/commands';
import { usePresenter } from './presenter/presenter';
import ViewToolbar from '../../ui/ViewToolbar.vue';
import { useLayoutStore } from '../../stores/layout';
import { useProjectStore } from '../../stores/project';
import { useSelectionStore } from '../../stores/selection';
import RunTimeline from './timeline/RunTimeline.vue';
import { useCheckSwitches } from '../../panes/watch/check-switches';
import { useDisplayCommands } from './display-commands';
import PaneDock from './dock/PaneDock.vue';
import '../../pane-kit/panes.css';
import { useRunCommands } from './run-commands';
import StatusBar from './StatusBar.vue';
import { useSubjectCommands } from '../../pane-kit/subjects/actions';
import SubjectMenu from '../../pane-kit/subjects/SubjectMenu.vue';
import LabToolbar from './toolbar/LabToolbar.vue';

const layout = useLayoutStore();
const project = useProjectStore();
const selection = useSelectionStore();

useRunCommands();
useSubjectCommands();
useDisplayCommands();
useCheckSwitches();
useMemoryViewCommands();
for (const { setUp } of extensions) setUp();
usePresenter();

watch(
  () => project.id,
  () => selection.select(null),
  { flush: 'sync' },
);
</script>

<template>
  <div class="lab">
    <ViewToolbar><LabToolbar /></ViewToolbar>
    <div class="bench">
      <component :is="layout.sidePanel" v-if="layout.sidePanel" />
      <PaneDock />
    </div>
    <StatusBar />
    <RunTimeline />
    <SubjectMenu />
  </div>
</template>

<style scoped>
.lab {
  display: flex;
  flex-direction: column;
}

.bench {
  display: flex;
  flex: 1;
  min-height: 0;
}
</style>
