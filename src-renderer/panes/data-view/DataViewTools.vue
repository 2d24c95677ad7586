<script setup lang="ts">
import { Pencil, Trash2, Undo2 } from '@lucide/vue';
import IconButton from '../../ui/IconButton.vue';
import { editView, removeView } from './editing';
import { useDataViewsStore } from './store';

defineProps<{ viewId: string }>();
const views = useDataViewsStore();
</script>

<template>
  <IconButton class="small muted" :icon="Pencil" label="Edit this view" @click="editView(viewId)" />
  <IconButton
    v-if="views.isOwn(viewId)"
    class="small muted"
    :icon="views.isDeclared(viewId) ? Undo2 : Trash2"
    :label="views.isDeclared(viewId) ? 'Restore the assignment’s view' : 'Remove this view'"
    @click="removeView(viewId)"
  />
</template>
