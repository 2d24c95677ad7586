<script setup lang="ts">
import { Command } from '@lucide/vue';
import { defineAsyncComponent } from 'vue';
import { runCommand, shortcutOf } from '../ui/commands';
import { isDesktop } from '../api/connection';
import IconButton from '../ui/IconButton.vue';
import { activeView, showView } from '../ui/views';
import { views } from './registry';

const AppMenu = defineAsyncComponent(() => import('./AppMenu.vue'));

function moveBy(step: number): void {
  const { id } =
    views[(views.findIndex(({ id }) => id === activeView.value) + step + views.length) % views.length];
  showView(id);
  document.getElementById(`view-tab-${id}`)?.focus();
}
</script>

<template>
  <header class="top-bar">
    <h1 class="visually-hidden">Beta Lab</h1>
    <div v-if="!isDesktop" class="app-menu"><AppMenu /></div>
    <div
      class="views"
      role="tablist"
      aria-label="Views"
      @keydown.left.prevent="moveBy(-1)"
      @keydown.right.prevent="moveBy(1)"
    >
      <button
        v-for="{ id, title } in views"
        :id="`view-tab-${id}`"
        :key="id"
        class="quiet"
        role="tab"
        :aria-selected="id === activeView"
        :aria-controls="`view-${id}`"
        :tabindex="id === activeView ? 0 : -1"
        @click="showView(id)"
      >
        {{ title }}
      </button>
    </div>
    <div id="view-toolbar" class="row" />
    <IconButton
      :icon="Command"
      label="Command palette"
      :shortcut="shortcutOf('palette.open')"
      @click="runCommand('palette.open')"
    />
  </header>
</template>

<style scoped>
.top-bar {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-height: 2.5rem;
  padding: 0 var(--space-2);
  border-bottom: 1px solid var(--border);
  user-select: none;
}

.app-menu {
  flex: none;
  width: var(--control-height);
}

.views {
  display: flex;
  align-self: stretch;
}

.views > button {
  padding-inline: var(--space-2);
  border-radius: 0;
  color: var(--text-muted);
  outline-offset: -3px;
}

.views > [aria-selected='true'] {
  box-shadow: inset 0 -2px var(--accent);
  color: var(--text);
}

#view-toolbar {
  flex: 1;
  flex-wrap: wrap;
  min-width: 0;
  padding-block: var(--space-1);
}
</style>
