<!-- Emits the id of the chosen command. -->
<script setup lang="ts">
import { Check } from '@lucide/vue';
import { computed, ref, toValue, watch } from 'vue';
import { commands, isEnabled, keysOf, MENU_TITLES } from '../ui/commands';
import { ModalDialog } from '../ui/dialogs';
import { describeKeys } from '../ui/keys';

const MENU_ORDER = Object.keys(MENU_TITLES);

const emit = defineEmits<{ close: [id?: string] }>();
const query = ref('');
const position = ref(0);

const matches = computed(() => {
  const typed = query.value.trim().toLowerCase();
  return commands.value
    .map((command) => {
      const title = command.submenu ? `${command.submenu.title}: ${command.title}` : command.title;
      const key = describeKeys(keysOf(command)[0] ?? '');
      const own = command.title.toLowerCase();
      const rank = own.replace('…', '') === typed ? 0 : own.startsWith(typed) ? 1 : 2;
      return { ...command, title, key, rank, enabled: isEnabled(command), checked: toValue(command.checked) };
    })
    .filter(({ menu, title, key }) =>
      typed.split(/\s+/).every((word) => `${MENU_TITLES[menu]} ${title} ${key}`.toLowerCase().includes(word)),
    )
    .sort(
      (a, b) =>
        +b.enabled - +a.enabled || a.rank - b.rank || MENU_ORDER.indexOf(a.menu) - MENU_ORDER.indexOf(b.menu),
    );
});

watch(query, () => (position.value = 0));

function moveBy(step: number): void {
  position.value = (position.value + step + matches.value.length) % matches.value.length;
  document.getElementById(`palette-${position.value}`)?.scrollIntoView({ block: 'nearest' });
}

function choose(index: number): void {
  if (matches.value[index]?.enabled) emit('close', matches.value[index].id);
}
</script>

<template>
  <ModalDialog title="Commands" width="36rem" @close="emit('close')" @submit="choose(position)">
    <input
      v-model="query"
      role="combobox"
      aria-label="Command"
      aria-controls="palette-list"
      :aria-expanded="matches.length > 0"
      :aria-activedescendant="matches.length > 0 ? `palette-${position}` : undefined"
      placeholder="Type a command or a key"
      autofocus
      autocomplete="off"
      spellcheck="false"
      @keydown.down.prevent="moveBy(1)"
      @keydown.up.prevent="moveBy(-1)"
    />
    <div v-show="matches.length > 0" id="palette-list" role="listbox" aria-label="Commands">
      <div
        v-for="(match, index) in matches"
        :id="`palette-${index}`"
        :key="index"
        class="menu-item"
        role="option"
        :aria-selected="index === position"
        :aria-disabled="!match.enabled"
        :data-highlighted="index === position || undefined"
        :data-disabled="!match.enabled || undefined"
        @pointermove="position = index"
        @click="choose(index)"
      >
        <span class="menu-title muted">{{ MENU_TITLES[match.menu] }}</span>
        <span class="truncate">{{ match.title }}</span>
        <Check v-if="match.checked" role="img" aria-label="on" />
        <span class="spacer" />
        <kbd v-if="match.key">{{ match.key }}</kbd>
      </div>
    </div>
    <p v-if="matches.length === 0" class="muted" role="status">No command matches.</p>
  </ModalDialog>
</template>

<style scoped>
#palette-list {
  max-height: 24rem;
  overflow-y: auto;
}

.menu-title {
  flex: none;
  width: 3rem;
  font-size: var(--text-sm);
}
</style>
