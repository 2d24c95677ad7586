import { computed, getCurrentScope, onScopeDispose, shallowReactive, toValue } from 'vue';
import type { MaybeRefOrGetter } from 'vue';
import { describeKeys, keysOnThisSystem } from './keys';
import { useViewIsActive } from './views';

/** By id, in the menu bar's order. */
export const MENU_TITLES = {
  file: 'File',
  edit: 'Edit',
  view: 'View',
  run: 'Run',
  debug: 'Debug',
  examples: 'Examples',
  tools: 'Tools',
  help: 'Help',
};

export interface Command {
  id: string;
  /** In sentence case, ending in `…` if it asks for more. */
  title: string;
  menu: keyof typeof MENU_TITLES;
  submenu?: { id: string; title: string };
  /** Commands of one section stay together between separators. By default, the id up to its first dot. */
  section?: string;
  /** See `keys.ts`. The first is the one shown. Of commands that share a key, the first enabled one runs. */
  keys?: string | string[];
  enabled?: MaybeRefOrGetter<boolean>;
  checked?: MaybeRefOrGetter<boolean>;
  run(): unknown;
}

/** A command that has yet to be given its menu. */
export type BareCommand = Omit<Command, 'menu'>;

export function inMenu(menu: Command['menu'], list: BareCommand[], submenu?: Command['submenu']): Command[] {
  return list.map((command) => ({ menu, submenu, ...command }));
}

const sources = shallowReactive(new Set<() => Command[]>());

export const commands = computed(() => [...sources].flatMap((source) => source()));

/**
 * Offers commands in the menus, in the palette and by key, until the calling component ends. Those declared inside
 * a view are enabled only while it shows. Pass a getter for a list that changes.
 */
export function useCommands(list: MaybeRefOrGetter<Command[]>): void {
  const viewIsActive = useViewIsActive();
  const source = (): Command[] =>
    toValue(list).map((command) => ({ ...command, enabled: () => viewIsActive.value && isEnabled(command) }));
  sources.add(source);
  if (getCurrentScope()) onScopeDispose(() => sources.delete(source));
}

export function commandsOf(...ids: string[]): Command[] {
  return ids.flatMap((id) => commands.value.filter((command) => command.id === id));
}

export function isEnabled(command: Command): boolean {
  return toValue(command.enabled) ?? true;
}

export function keysOf(command: Command): string[] {
  return [command.keys ?? []].flat().flatMap(keysOnThisSystem);
}

/** Does nothing if the command is absent or disabled. */
export async function runCommand(id: string): Promise<void> {
  await commandsOf(id).find(isEnabled)?.run();
}

/** A command's key as the user reads it, for tooltips and hints. */
export function shortcutOf(id: string): string | undefined {
  const [keys] = commandsOf(id).flatMap(keysOf);
  return keys && describeKeys(keys);
}
