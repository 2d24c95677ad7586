<script setup lang="ts">
import { FileText, FolderOpen, X } from '@lucide/vue';
import { computedAsync } from '@vueuse/core';
import { nextTick, shallowRef, useTemplateRef, watch } from 'vue';
import type { WalkthroughEntry } from '../../../src-main/protocol/walkthroughs';
import { api, refusalIn } from '../../api/api';
import { useCommands } from '../../ui/commands';
import { choosePath } from '../../ui/dialogs';
import IconButton from '../../ui/IconButton.vue';
import { useViewIsActive } from '../../ui/views';
import { useSetting } from '../../stores/settings';
import { useWalkthroughStore } from './store';
import WalkthroughList from './WalkthroughList.vue';

const store = useWalkthroughStore();
const isActive = useViewIsActive();
const shipped = computedAsync(() => api.walkthroughs.walkthroughs({}), []);
const folder = useSetting('walkthroughs.folder', '');
/** What the folder holds, or why it can't be listed. */
const own = shallowRef<WalkthroughEntry[] | string>();
const ownHeader = useTemplateRef('ownHeader');

async function list(): Promise<void> {
  if (!isActive.value || !folder.value) return;
  try {
    own.value = await api.walkthroughs.walkthroughs({ folder: folder.value });
  } catch (error) {
    own.value = refusalIn(error);
  }
}

async function chooseFolder(): Promise<void> {
  folder.value =
    (await choosePath({ kind: 'folder', title: 'Open a folder of walkthroughs' })) ?? folder.value;
  await list();
  await nextTick();
  ownHeader.value?.scrollIntoView();
}

watch(isActive, list, { immediate: true });
useCommands([
  {
    id: 'walkthrough.folder',
    title: 'Open a folder of walkthroughs…',
    menu: 'tools',
    submenu: { id: 'walkthrough', title: 'Walkthrough' },
    run: chooseFolder,
  },
]);
</script>

<template>
  <div class="walkthroughs">
    <div class="page">
      <header class="column">
        <h1>Walkthroughs</h1>
        <p class="muted">
          Short lectures that drive the real machine. Move with <kbd>Page Down</kbd> and <kbd>Page Up</kbd>,
          and try things at any step. Your own project comes back when you close one.
        </p>
      </header>
      <WalkthroughList :entries="shipped" />

      <header ref="ownHeader" class="row">
        <h2>Your own</h2>
        <span class="muted truncate">{{ folder }}</span>
        <IconButton v-if="folder" class="small" :icon="X" label="Forget this folder" @click="folder = ''" />
        <span class="spacer" />
        <button type="button" @click="chooseFolder"><FolderOpen aria-hidden="true" />Open a folder…</button>
        <button type="button" @click="store.chooseFile"><FileText aria-hidden="true" />Open a file…</button>
      </header>
      <p v-if="folder && typeof own === 'string'" role="alert">{{ own }}</p>
      <WalkthroughList v-else-if="folder && Array.isArray(own) && own.length > 0" :entries="own" />
      <p v-else class="muted">
        <template v-if="folder && own">This folder has no walkthrough. </template>
        A walkthrough is a Markdown file beside its program, with a <code>##</code> heading for each step and
        actions such as <code>run to loop</code> in <code>lab</code> blocks. Help, Manual has the format,
        under Writing a walkthrough.
      </p>
    </div>
  </div>
</template>

<style scoped>
.walkthroughs {
  overflow-y: auto;
}

.page {
  display: flex;
  flex-direction: column;
  gap: var(--space-4);
  max-width: 68rem;
  margin-inline: auto;
  padding: var(--space-5);
}

h2 {
  white-space: nowrap;
}
</style>
