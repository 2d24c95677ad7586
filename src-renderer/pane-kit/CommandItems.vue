<!-- The rows of a pop-up menu, one for each command. -->
<script setup lang="ts">
import { Check } from '@lucide/vue';
import { DropdownMenuCheckboxItem, DropdownMenuItem } from 'reka-ui';
import { computed, toValue } from 'vue';
import { isEnabled, shortcutOf, type Command } from '../ui/commands';

const { commands } = defineProps<{ commands: Command[] }>();
const hasSwitches = computed(() => commands.some(({ checked }) => checked !== undefined));
</script>

<template>
  <component
    :is="command.checked === undefined ? DropdownMenuItem : DropdownMenuCheckboxItem"
    v-for="command in commands"
    :key="command.id"
    class="menu-item"
    :model-value="toValue(command.checked)"
    :disabled="!isEnabled(command)"
    @select="command.run()"
  >
    <Check v-if="hasSwitches" :class="{ off: !toValue(command.checked) }" aria-hidden="true" />
    <span class="spacer">{{ command.title }}</span>
    <kbd v-if="shortcutOf(command.id)" aria-hidden="true">{{ shortcutOf(command.id) }}</kbd>
  </component>
</template>

<style scoped>
.off {
  visibility: hidden;
}

kbd {
  margin-left: var(--space-4);
}
</style>
