<!-- A browser's stand-in for the system's file dialogs. -->
<script setup lang="ts">
import { ArrowUp, File, Folder, FolderPlus } from '@lucide/vue';
import { ListboxContent, ListboxItem, ListboxRoot } from 'reka-ui';
import { computed, ref, shallowRef, useTemplateRef } from 'vue';
import { WORK_FOLDER } from '../../../src-main/base/web-edition';
import type { FolderListing, PathRequest } from '../../../src-main/protocol/shell';
import { api } from '../../api/api';
import { webHost } from '../../api/connection';
import IconButton from '../IconButton.vue';
import { askText, settleTarget } from './questions';
import ModalDialog from './ModalDialog.vue';
import WebFolderActions from './WebFolderActions.vue';

type ListedEntry = FolderListing['entries'][number];

const { request } = defineProps<{ request: PathRequest }>();
const emit = defineEmits<{ close: [path?: string] }>();

const listing = shallowRef<FolderListing>();
const name = ref(request.defaultName ?? '');
const problem = ref('');
const nameField = useTemplateRef('nameField');
const action = { open: 'Open', folder: 'Choose', save: 'Save' }[request.kind];

const entries = computed(
  () => listing.value?.entries.filter((entry) => entry.isFolder || isWanted(entry)) ?? [],
);

function isWanted(file: ListedEntry): boolean {
  return request.extensions?.some((ending) => file.name.toLowerCase().endsWith(`.${ending}`)) ?? true;
}

function pathOf(entryName: string): string {
  const path = listing.value?.path ?? '';
  if (entryName === '') return path;
  return /^([\\/]|[a-z]:[\\/])/i.test(entryName) ? entryName : `${path}/${entryName}`;
}

/** A notice would lie behind the dialog, so problems show in it. */
async function attempt(work: () => Promise<unknown>): Promise<void> {
  problem.value = '';
  await work().catch((error: Error) => (problem.value = error.message));
}

function enter(path?: string): Promise<void> {
  return attempt(async () => {
    listing.value = await api.shell.listFolder({ path });
    if (request.kind !== 'save') name.value = '';
    nameField.value?.focus();
  });
}

async function pick(entry: ListedEntry): Promise<void> {
  if (entry.isFolder) return enter(pathOf(entry.name));
  name.value = entry.name;
  if (request.kind === 'open') await submit();
}

async function createFolder(): Promise<void> {
  const folder = await askText({ title: 'New folder', label: 'Name', action: 'Create' });
  if (!folder) return;
  await attempt(async () => {
    await api.shell.createFolder({ path: pathOf(folder) });
    await enter(pathOf(folder));
  });
}

async function submit(): Promise<void> {
  const typed = name.value.trim();
  if (request.kind === 'folder') return emit('close', pathOf(typed));
  if (listing.value?.entries.some((entry) => entry.name === typed && entry.isFolder))
    return enter(pathOf(typed));
  if (request.kind === 'open') return emit('close', pathOf(typed));
  await attempt(async () => {
    const path = await settleTarget(pathOf(typed), request);
    if (path) emit('close', path);
  });
}

void enter(webHost && WORK_FOLDER);
</script>

<template>
  <ModalDialog :title="request.title" width="34rem" @close="emit('close')" @submit="submit">
    <div class="row">
      <IconButton
        :icon="ArrowUp"
        label="Parent folder"
        :disabled="!listing?.parent"
        @click="enter(listing?.parent ?? undefined)"
      />
      <span class="truncate spacer muted" :title="listing?.path">{{ listing?.path }}</span>
      <IconButton
        v-if="request.kind !== 'open'"
        :icon="FolderPlus"
        label="New folder"
        @click="createFolder"
      />
    </div>
    <ListboxRoot class="entries" highlight-on-hover>
      <ListboxContent v-if="entries.length > 0" aria-label="Files and folders">
        <ListboxItem
          v-for="entry in entries"
          :key="pathOf(entry.name)"
          class="menu-item"
          :value="entry.name"
          :disabled="request.kind === 'folder' && !entry.isFolder"
          @select.prevent="pick(entry)"
        >
          <component :is="entry.isFolder ? Folder : File" aria-hidden="true" />
          <span class="truncate">{{ entry.name }}</span>
        </ListboxItem>
      </ListboxContent>
      <p v-else class="menu-item muted">Nothing to show in this folder.</p>
    </ListboxRoot>
    <WebFolderActions
      v-if="webHost && listing"
      :listing
      :attempt
      @choose="emit('close', $event)"
      @enter="enter"
    />
    <label class="row">
      Name
      <input
        ref="nameField"
        v-model="name"
        class="spacer"
        autofocus
        spellcheck="false"
        :required="request.kind !== 'folder'"
        :placeholder="request.kind === 'folder' ? 'Leave empty for this folder' : ''"
      />
    </label>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <template #actions>
      <button class="primary" :disabled="!listing">{{ action }}</button>
      <button type="button" @click="emit('close')">Cancel</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.entries {
  height: 16rem;
  padding: var(--space-1);
  overflow-y: auto;
  border: 1px solid var(--border);
  border-radius: var(--radius);
}
</style>
