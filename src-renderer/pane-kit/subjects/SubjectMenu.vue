<script setup lang="ts">
import { DropdownMenuContent, DropdownMenuLabel, DropdownMenuPortal, DropdownMenuRoot } from 'reka-ui';
import { computed } from 'vue';
import { useSelectionStore } from '../../stores/selection';
import { commandsOf } from '../../ui/commands';
import CommandItems from '../CommandItems.vue';
import { nameOf, subjectMenuAt } from './actions';

const selection = useSelectionStore();
const commands = computed(() =>
  commandsOf(
    'subject.writer',
    'subject.watch',
    'subject.edit',
    'subject.words',
    'subject.pixels',
    'dataView.add',
  ),
);
const anchor = computed(() => {
  const rectangle = DOMRect.fromRect(subjectMenuAt.value ?? {});
  return { getBoundingClientRect: () => rectangle };
});
</script>

<template>
  <DropdownMenuRoot :open="subjectMenuAt !== null" @update:open="subjectMenuAt = null">
    <DropdownMenuPortal>
      <DropdownMenuContent
        class="menu"
        align="start"
        :reference="anchor"
        :side-offset="2"
        aria-label="Selection"
      >
        <DropdownMenuLabel v-if="selection.selected" class="name muted">{{
          nameOf(selection.selected)
        }}</DropdownMenuLabel>
        <CommandItems :commands />
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<style scoped>
.name {
  padding: var(--space-1) var(--space-2);
  font-size: var(--text-sm);
}

.name::first-letter {
  text-transform: uppercase;
}
</style>
