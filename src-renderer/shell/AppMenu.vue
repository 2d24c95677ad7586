<!-- The browser host's stand-in for the native menu bar. -->
<script setup lang="ts">
import { Menu } from '@lucide/vue';
import { DropdownMenuContent, DropdownMenuPortal, DropdownMenuRoot, DropdownMenuTrigger } from 'reka-ui';
import { runCommand } from '../ui/commands';
import IconButton from '../ui/IconButton.vue';
import MenuEntry from './MenuEntry.vue';
import { menus } from './menus';

let chosen: string | undefined;

/** A command runs once the menu has closed and given back the focus, so that it may take the focus itself. */
function runChosen(): void {
  const id = chosen;
  chosen = undefined;
  if (id) setTimeout(() => setTimeout(() => runCommand(id)));
}
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger as-child><IconButton :icon="Menu" label="Menu" /></DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent class="menu" align="start" :side-offset="4" @close-auto-focus="runChosen">
        <MenuEntry
          v-for="menu in menus.filter(({ sections }) => sections.length > 0)"
          :key="menu.id"
          :entry="menu"
          @choose="chosen = $event"
        />
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>
