import { computed, toValue } from 'vue';
import { groupBy } from '../../src-main/base/group-by';
import type { Menu, MenuItem } from '../../src-main/protocol/shell';
import { commands, isEnabled, keysOf, MENU_TITLES } from '../ui/commands';
import type { Command } from '../ui/commands';

/** The commands, arranged for the native menu bar and for the browser's menu alike. */
export const menus = computed<Menu[]>(() =>
  Object.entries(MENU_TITLES).map(([id, title]) => {
    const listed = commands.value.filter(({ menu }) => menu === id);
    return { id, title, sections: [...groupBy(listed, sectionOf).values()].map(toSection) };
  }),
);

function sectionOf({ section, id }: Command): string {
  return section ?? id.split('.')[0];
}

function toSection(section: Command[]): Menu['sections'][number] {
  return [...groupBy(section, ({ submenu, id }) => submenu?.id ?? id).values()].map((group) =>
    group[0].submenu ? { title: group[0].submenu.title, items: group.map(toItem) } : toItem(group[0]),
  );
}

function toItem(command: Command): MenuItem {
  const { id, title, checked } = command;
  return { id, title, key: keysOf(command)[0], enabled: isEnabled(command), checked: toValue(checked) };
}
