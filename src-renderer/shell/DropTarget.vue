<!-- Covers the window while files are dragged over it, so that no pane takes them for text. -->
<script setup lang="ts">
import { FolderOpen } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { computed, ref } from 'vue';
import { api } from '../api/api';
import { isDesktop, webHost } from '../api/connection';
import { dropTakers, filesOfDrop } from '../ui/drops';
import EmptyState from '../ui/EmptyState.vue';
import { activeView, showView } from '../ui/views';
import { bringIn } from './web/bring-in';

const isDragging = ref(false);
const taker = computed(() => dropTakers.get(activeView.value));
useEventListener(
  'dragenter',
  (event) => (isDragging.value = event.dataTransfer?.types.includes('Files') ?? false),
  { capture: true },
);

// On the desktop the drop is left alone: it becomes a navigation, from which main takes the path.
function accept(event: DragEvent): void {
  if (!isDesktop || taker.value) event.preventDefault();
}

async function drop(event: DragEvent): Promise<void> {
  isDragging.value = false;
  accept(event);
  const files = [...(event.dataTransfer?.files ?? [])];
  if (taker.value && files.length > 0) return void (await taker.value.take(files));
  if (isDesktop) return;
  const dropped = await filesOfDrop(event);
  if (webHost) return bringIn(dropped);
  const texts = dropped.filter(([path]) => /^([^/]*\/)?([^/]*\.(u?asm|ya?ml|md)|handout\.json)$/i.test(path));
  await api.workspace.openCopies(
    await Promise.all(
      texts.map(async ([, file]) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })),
    ),
  );
  showView('lab');
}

function hint(): string {
  if (isDesktop) return 'A folder, or an .asm file.';
  return webHost
    ? 'Files, a folder or a ZIP. A copy is kept in this browser.'
    : 'A browser opens a copy. To edit the files themselves, use File, Open.';
}
</script>

<template>
  <div
    v-if="isDragging"
    class="drop-target"
    @dragover="accept"
    @drop="drop"
    @dragleave="isDragging = false"
    @pointermove="isDragging = false"
  >
    <EmptyState v-if="taker" :icon="FolderOpen" :title="taker.title">{{ taker.hint }}</EmptyState>
    <EmptyState v-else :icon="FolderOpen" title="Drop to open">{{ hint() }}</EmptyState>
  </div>
</template>

<style scoped>
.drop-target {
  position: fixed;
  z-index: 1200;
  inset: 0;
  outline: 2px dashed var(--accent);
  outline-offset: -1rem;
  background: color-mix(in srgb, var(--surface) 90%, transparent);
}

.drop-target > * {
  pointer-events: none;
}
</style>
