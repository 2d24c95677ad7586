<!-- What the web edition's folder dialog offers besides, since its folders are in no file manager. -->
<script setup lang="ts">
import { Download, HardDrive, Trash2 } from '@lucide/vue';
import { WORK_FOLDER } from '../../../src-main/base/web-edition';
import type { FolderListing } from '../../../src-main/protocol/shell';
import { valueOf } from '../../api/api';
import { webHost } from '../../api/connection';
import IconButton from '../IconButton.vue';
import { confirm } from './questions';
import { canOpenRealFolders, download, pickFolder } from './web-files';

const { listing, attempt } = defineProps<{
  listing: FolderListing;
  attempt: (work: () => Promise<unknown>) => unknown;
}>();
const emit = defineEmits<{ choose: [path: string]; enter: [path?: string] }>();

async function chooseFromComputer(): Promise<void> {
  const path = await pickFolder();
  if (path) emit('choose', path);
}

async function remove(): Promise<void> {
  const { path, parent } = listing;
  const message = 'All that is in it is deleted from this browser for good.';
  if (!webHost || !(await confirm({ title: `Delete ${path}?`, message, action: 'Delete' }))) return;
  await valueOf(webHost.remove(path));
  emit('enter', parent ?? undefined);
}
</script>

<template>
  <div class="row">
    <button type="button" @click="attempt(chooseFromComputer)">
      <HardDrive aria-hidden="true" />{{
        canOpenRealFolders ? 'A folder on this computer…' : 'Copy a folder from this computer…'
      }}
    </button>
    <span class="spacer" />
    <IconButton
      :icon="Download"
      label="Download this folder"
      :disabled="!listing.parent"
      @click="attempt(() => download(listing.path))"
    />
    <IconButton
      :icon="Trash2"
      label="Delete this folder"
      :disabled="!listing.path.startsWith(`${WORK_FOLDER}/`)"
      @click="attempt(remove)"
    />
  </div>
</template>
