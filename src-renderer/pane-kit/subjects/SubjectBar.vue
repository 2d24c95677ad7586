<script setup lang="ts">
import { Eye, History, Pencil, X } from '@lucide/vue';
import { runCommand, shortcutOf } from '../../ui/commands';
import IconButton from '../../ui/IconButton.vue';
import { useBreakpointsStore } from '../../stores/breakpoints';
import { useSelectionStore } from '../../stores/selection';
import { isEditable, nameOf, wholeOf } from './actions';

const selection = useSelectionStore();
const breakpoints = useBreakpointsStore();
</script>

<template>
  <div v-if="selection.selected" class="subject-bar" role="group" aria-label="Selection">
    <span class="name">{{ nameOf(selection.selected) }}</span>
    <IconButton
      class="small"
      :icon="History"
      label="Who wrote this?"
      show-label
      :shortcut="shortcutOf('subject.writer')"
      @click="runCommand('subject.writer')"
    />
    <IconButton
      class="small"
      :icon="Eye"
      label="Watch"
      show-label
      :pressed="breakpoints.isWatched(wholeOf(selection.selected))"
      :shortcut="shortcutOf('subject.watch')"
      @click="runCommand('subject.watch')"
    />
    <IconButton
      v-if="isEditable(selection.selected)"
      class="small"
      :icon="Pencil"
      label="Change"
      show-label
      :shortcut="shortcutOf('subject.edit')"
      @click="runCommand('subject.edit')"
    />
    <IconButton class="small" :icon="X" label="Select nothing" @click="selection.select(null)" />
  </div>
  <span v-else class="subject-bar hint muted">Click a pixel, register or word to ask who wrote it</span>
</template>

<style scoped>
.subject-bar {
  display: flex;
  flex: none;
  align-items: center;
  gap: 0.125rem;
  padding-inline: var(--space-3) var(--space-2);
}

.name {
  margin-right: var(--space-1);
  font-weight: 600;
}

.name::first-letter {
  text-transform: uppercase;
}

:is(.fault, .check) > .hint {
  display: none;
}
</style>
