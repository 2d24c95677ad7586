<!-- A quiet button that shows an icon. `label` names it for tooltips and screen readers. -->
<script setup lang="ts">
import type { Component } from 'vue';

withDefaults(
  defineProps<{
    icon: Component;
    label: string;
    shortcut?: string;
    pressed?: boolean;
    showLabel?: boolean;
  }>(),
  { shortcut: undefined, pressed: undefined },
);
</script>

<template>
  <button
    type="button"
    class="quiet"
    :class="{ square: !showLabel }"
    :aria-label="label"
    :aria-pressed="pressed"
    :title="shortcut ? `${label} (${shortcut})` : label"
  >
    <component :is="icon" aria-hidden="true" />
    <span v-if="showLabel" class="button-label">{{ label }}</span>
  </button>
</template>

<style scoped>
.square {
  width: var(--control-height);
  padding: 0;
}

.square.small {
  width: 1.5rem;
}
</style>
