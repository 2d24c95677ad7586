<!-- Covers the window while files are dragged over it, so that no pane takes them for text. -->
<script setup lang="ts">
import { FolderOpen } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { computed, ref } from 'vue';
import { api } from '../api/api';
import { isDesktop } from '../api/connection';
import { dropTakers } from '../ui/drops';
import EmptyState from '../ui/EmptyState.vue';
import { activeView, showView } from '../ui/views';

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
  const dropped = [...(event.dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const entries = (await Promise.all(dropped.map(expand))).flat();
  const sources = entries.filter((entry) => entry.isFile && /\.u?asm$/i.test(entry.name));
  await api.workspace.openCopies(await Promise.all((sources as FileSystemFileEntry[]).map(read)));
  showView('lab');
}

async function expand(entry: FileSystemEntry): Promise<FileSystemEntry[]> {
  if (entry.isFile) return [entry];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}

async function read(entry: FileSystemFileEntry): Promise<{ name: string; bytes: Uint8Array<ArrayBuffer> }> {
  const file = await new Promise<File>((resolve, reject) => entry.file(resolve, reject));
  return { name: entry.name, bytes: new Uint8Array(await file.arrayBuffer()) };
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
    <EmptyState v-else :icon="FolderOpen" title="Drop to open">
      {{
        isDesktop
          ? 'A folder, or an .asm file.'
          : 'A browser opens a copy. To edit the files themselves, use File, Open.'
      }}
    </EmptyState>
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
