import { useEventListener, watchDebounced } from '@vueuse/core';
import { nextTick } from 'vue';
import { api, onEvent } from '../api/api';
import { commands, isEnabled, keysOf, runCommand, useCommands } from '../ui/commands';
import { isDesktop } from '../api/connection';
import { isDialogOpen, openDialog } from '../ui/dialogs';
import { isPlainKey, matchesKeys } from '../ui/keys';
import CommandPalette from './CommandPalette.vue';
import { menus } from './menus';

/** Lets keys, the palette and the native menus run commands. */
export function useCommandInput(): void {
  useEventListener('keydown', runByKey);
  useCommands([
    {
      id: 'palette.open',
      title: 'Command palette…',
      menu: 'view',
      keys: ['Mod+Shift+P', 'F1'],
      run: openPalette,
    },
  ]);
  if (!isDesktop) return;
  // Rebuilding a native menu is slow, and stepping changes what is enabled many times a second.
  watchDebounced(
    () => JSON.stringify(menus.value),
    () => api.shell.setMenus(menus.value),
    { debounce: 50, maxWait: 250, immediate: true },
  );
  onEvent('menuCommand', ({ id }) => isDialogOpen() || runCommand(id));
}

async function openPalette(): Promise<void> {
  const id = await openDialog<string>(CommandPalette);
  await nextTick();
  if (id) await runCommand(id);
}

function runByKey(event: KeyboardEvent): void {
  if (event.defaultPrevented) return;
  const bound = commands.value.filter((command) => keysOf(command).some((keys) => matchesKeys(event, keys)));
  const command = isDialogOpen() ? undefined : bound.find(isEnabled);
  if (isPlainKey(event) ? !command || usesKeyItself(event) : bound.length === 0) return;
  // A disabled command keeps its function key too: F5 must never reload the page.
  if (command || /^F\d+$/.test(event.key)) event.preventDefault();
  void command?.run();
}

/** Plain keys belong to a field that has the focus, and Space and Enter to a button. */
function usesKeyItself({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement) || key === 'Escape') return false;
  if (target.isContentEditable || target.matches('input, textarea, select')) return true;
  return (key === ' ' || key === 'Enter') && target.matches('button, a, summary');
}
