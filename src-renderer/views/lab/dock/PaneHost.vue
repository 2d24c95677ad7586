<!-- Mounts a pane when it is first shown, and tells its styles how much room there is. -->
<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import type { IDockviewPanelProps } from 'dockview-vue';
import { computed, defineAsyncComponent, onUnmounted, provide, ref, useTemplateRef, watchEffect } from 'vue';
import { useViewIsActive } from '../../../ui/views';
import { useLayoutStore } from '../../../stores/layout';
import { paneById } from './pane-registry';
import { PANE_VISIBLE } from '../../../pane-kit/pane-visibility';

const { params } = defineProps<{ params: IDockviewPanelProps }>();
const { id } = params.api;
const pane = paneById(id);
const content = pane && defineAsyncComponent(pane.component);

const layout = useLayoutStore();
watchEffect(() => params.api.setTitle(paneById(id)?.title ?? id));
const viewIsActive = useViewIsActive();
const isInFront = ref(params.api.isVisible);
const listener = params.api.onDidVisibilityChange(({ isVisible }) => (isInFront.value = isVisible));
onUnmounted(() => listener.dispose());

const isVisible = computed(() => viewIsActive.value && isInFront.value);
const wasShown = computed<boolean>((before) => before || isVisible.value);
provide(PANE_VISIBLE, isVisible);

/** What `cqw` and `cqh` give, but a font sized by those doubles the cost of every layout. */
const { width, height } = useElementSize(useTemplateRef('host'));
const units = computed(() => ({
  '--width-percent': `${width.value / 100}px`,
  '--height-percent': `${height.value / 100}px`,
}));
</script>

<template>
  <div
    ref="host"
    class="pane"
    :style="units"
    :class="{ spotlit: layout.spotlitPane === id, enlarged: layout.onlyPanes.length > 0 }"
    :data-pane="id"
    tabindex="-1"
  >
    <component :is="content" v-if="wasShown" v-bind="pane?.props" />
  </div>
</template>

<style scoped>
.pane {
  --largest-text: 0.875rem;
  position: relative;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
  outline: none;
  color: var(--text);
  container-type: size;
  contain: strict;
}

.enlarged {
  --largest-text: 2rem;
}

.spotlit::after {
  position: absolute;
  z-index: 10;
  border: 3px solid var(--highlight);
  content: '';
  inset: 0;
  pointer-events: none;
}
</style>
