<!-- Mounts a view when it is first shown. Hidden, it keeps its size and state. -->
<script setup lang="ts">
import { computed, provide } from 'vue';
import { activeView, ENCLOSING_VIEW } from '../ui/views';

const { id } = defineProps<{ id: string }>();
provide(ENCLOSING_VIEW, id);

const isActive = computed(() => activeView.value === id);
const wasShown = computed<boolean>((before) => before || isActive.value);
</script>

<template>
  <div :id="`view-${id}`" class="view" role="tabpanel" :aria-labelledby="`view-tab-${id}`" :inert="!isActive">
    <slot v-if="wasShown" />
  </div>
</template>

<style scoped>
.view {
  position: absolute;
  inset: 0;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}

/* Not `content-visibility`: around the panes' size containers, it crashes Chromium 114. */
.view[inert],
.view[inert] :deep(*) {
  visibility: hidden !important;
}
</style>
