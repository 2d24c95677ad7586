<!-- A toolbar button that runs a command. It keeps the focus while it is disabled. -->
<script setup lang="ts">
import { computed, type Component } from 'vue';
import { isEnabled, runCommand, shortcutOf, commandsOf } from '../../../ui/commands';

const { command } = defineProps<{ command: string; icon: Component; label: string }>();
const found = computed(() => commandsOf(command).at(0));
const tooltip = computed(() => [found.value?.title, shortcutOf(command)].filter(Boolean).join(' · '));
</script>

<template>
  <button
    type="button"
    :aria-label="label"
    :title="tooltip"
    :aria-disabled="!found || !isEnabled(found)"
    @click="runCommand(command)"
  >
    <component :is="icon" aria-hidden="true" />
    <span class="button-label">{{ label }}</span>
  </button>
</template>

<style scoped>
[aria-disabled='true'] {
  opacity: 0.45;
  pointer-events: none;
}
</style>
