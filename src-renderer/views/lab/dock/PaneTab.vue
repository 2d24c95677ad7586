<script setup lang="ts">
import { X } from '@lucide/vue';
import type { IDockviewPanelHeaderProps } from 'dockview-vue';
import { computed } from 'vue';
import { useLayoutStore } from '../../../stores/layout';
import { giveRoomToRead } from '../presenter/room-to-read';
import { isUsual, paneById } from './pane-registry';

const { params } = defineProps<{ params: IDockviewPanelHeaderProps }>();
const { id } = params.api;
const layout = useLayoutStore();
const pane = computed(() => paneById(id));
const count = computed(() => pane.value?.badge?.());
</script>

<template>
  <div
    class="tab"
    @click="giveRoomToRead(id)"
    @dblclick="giveRoomToRead(id) || layout.enlarge(layout.onlyPanes.length > 0 ? null : id)"
  >
    <span class="truncate">{{ pane?.title }}</span>
    <span v-if="count" class="badge" :data-count="count" />
    <!-- No button, since a tab may hold none. The keyboard has the command "Close the pane". -->
    <span
      v-if="pane && !isUsual(pane)"
      class="close"
      :title="`Close ${pane.title}`"
      @pointerdown.stop
      @click.stop="layout.close(id)"
    >
      <X aria-hidden="true" />
    </span>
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

.close {
  display: flex;
  margin-right: -0.25rem;
  padding: 0.125rem;
  border-radius: 0.25rem;
}

.close:hover {
  background: var(--hover);
}

.lucide {
  width: 0.75rem;
  height: 0.75rem;
}

.badge {
  padding: 0 0.375rem;
  font-size: var(--text-xs);
}

/* Not text, because the dock names a tab by its title alone, and name and text must agree. */
.badge::after {
  content: attr(data-count);
}

@container (width < 20rem) {
  .tab {
    padding-inline: 0.3125rem;
  }
}
</style>
