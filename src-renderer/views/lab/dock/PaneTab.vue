<script setup lang="ts">
import type { IDockviewPanelHeaderProps } from 'dockview-vue';
import { computed } from 'vue';
import { useLayoutStore } from '../../../stores/layout';
import { giveRoomToRead } from '../presenter/room-to-read';
import { paneById } from './pane-registry';

const { params } = defineProps<{ params: IDockviewPanelHeaderProps }>();
const { id } = params.api;
const layout = useLayoutStore();
const count = computed(() => paneById(id)?.badge?.());
</script>

<template>
  <div
    class="tab"
    @click="giveRoomToRead(id)"
    @dblclick="giveRoomToRead(id) || layout.enlarge(layout.onlyPanes.length > 0 ? null : id)"
  >
    {{ params.api.title }}
    <span v-if="count" class="badge" :data-count="count" />
  </div>
</template>

<style scoped>
.tab {
  display: flex;
  align-items: center;
  gap: var(--space-1);
  height: 100%;
  padding-inline: 0.5rem;
  white-space: nowrap;
  user-select: none;
}

.badge {
  padding: 0 0.375rem;
  font-size: var(--text-xs);
}

/* Not text, because the dock names a tab by its title alone, and name and text must agree. */
.badge::after {
  content: attr(data-count);
}
</style>
