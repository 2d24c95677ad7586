import type { Ref } from 'vue';
import { useLayoutStore } from '../stores/layout';
import type { Command } from '../ui/commands';

/** The View menu's way to a `ChoiceSwitch` in a pane's tab bar. */
export function choiceCommands<Choice extends string>(
  paneId: string,
  title: string,
  titles: Record<Choice, string>,
  chosen: Ref<Choice>,
): Command[] {
  return (Object.keys(titles) as Choice[]).map((choice) => ({
    id: `layout.${paneId}.${choice}`,
    title: titles[choice],
    menu: 'view',
    submenu: { id: paneId, title },
    checked: () => chosen.value === choice,
    run() {
      chosen.value = choice;
      useLayoutStore().show(paneId);
    },
  }));
}
