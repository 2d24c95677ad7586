<!-- One row of the browser host's menu: a command, or a submenu with rows of its own. -->
<script setup lang="ts">
import { Check, ChevronRight } from '@lucide/vue';
import {
  DropdownMenuCheckboxItem,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuSeparator,
  DropdownMenuSub,
  DropdownMenuSubContent,
  DropdownMenuSubTrigger,
} from 'reka-ui';
import { computed } from 'vue';
import type { Menu } from '../../src-main/protocol/shell';
import { describeKeys } from '../ui/keys';

const { entry } = defineProps<{ entry: Menu | Menu['sections'][number][number] }>();
const emit = defineEmits<{ choose: [id: string] }>();

const sections = computed(() =>
  'sections' in entry ? entry.sections : 'items' in entry ? [entry.items] : [],
);
</script>

<template>
  <component
    :is="entry.checked === undefined ? DropdownMenuItem : DropdownMenuCheckboxItem"
    v-if="'enabled' in entry"
    class="menu-item"
    :model-value="entry.checked"
    :disabled="!entry.enabled"
    @select="emit('choose', entry.id)"
  >
    <span class="mark"><Check v-if="entry.checked" aria-hidden="true" /></span>
    <span class="spacer">{{ entry.title }}</span>
    <kbd v-if="entry.key" aria-hidden="true">{{ describeKeys(entry.key) }}</kbd>
  </component>
  <DropdownMenuSub v-else>
    <DropdownMenuSubTrigger class="menu-item">
      <span class="mark" />
      <span class="spacer">{{ entry.title }}</span>
      <ChevronRight aria-hidden="true" />
    </DropdownMenuSubTrigger>
    <DropdownMenuPortal>
      <DropdownMenuSubContent class="menu" :side-offset="4">
        <template v-for="(section, index) in sections" :key="index">
          <DropdownMenuSeparator v-if="index > 0" class="menu-separator" />
          <MenuEntry
            v-for="child in section"
            :key="child.title"
            :entry="child"
            @choose="emit('choose', $event)"
          />
        </template>
      </DropdownMenuSubContent>
    </DropdownMenuPortal>
  </DropdownMenuSub>
</template>

<style scoped>
.mark {
  display: flex;
  width: 1rem;
}

kbd {
  margin-left: var(--space-4);
}
</style>
