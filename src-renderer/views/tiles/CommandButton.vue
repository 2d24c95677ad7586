<!-- A button for one of the Studio's commands, which says whether it is on and enabled. -->
<script setup lang="ts">
import { computed, toValue, type Component } from 'vue';
import { commandsOf, isEnabled, runCommand, shortcutOf } from '../../ui/commands';
import IconButton from '../../ui/IconButton.vue';

const { id } = defineProps<{ id: string; icon: Component; label: string; showLabel?: boolean }>();
const command = computed(() => commandsOf(id).at(0));
</script>

<template>
  <IconButton
    :icon
    :label
    :show-label
    :shortcut="shortcutOf(id)"
    :pressed="toValue(command?.checked)"
    :disabled="!command || !isEnabled(command)"
    @click="runCommand(id)"
  />
</template>
