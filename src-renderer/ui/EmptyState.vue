<!-- Fills a pane that has nothing to show, and says what to do. Buttons go in the `actions` slot. -->
<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon?: Component; title?: string }>();
</script>

<template>
  <div class="empty-state">
    <component :is="icon" v-if="icon" class="icon" aria-hidden="true" />
    <p v-if="title" class="title">{{ title }}</p>
    <div class="hint muted"><slot /></div>
    <div v-if="$slots.actions" class="actions row"><slot name="actions" /></div>
  </div>
</template>

<style scoped>
.empty-state {
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: var(--space-1);
  min-height: 100%;
  padding: var(--space-3);
  text-align: center;
}

.icon {
  width: 1.5rem;
  height: 1.5rem;
  color: var(--text-muted);
  stroke-width: 1.5;
}

.title {
  font-weight: 600;
}

.hint {
  max-width: 26rem;
}

.actions {
  margin-top: var(--space-2);
}
</style>
