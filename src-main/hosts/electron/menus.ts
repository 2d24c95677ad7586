import { app, Menu as NativeMenu } from 'electron';
import type { BrowserWindow, MenuItem, MenuItemConstructorOptions as Item } from 'electron';
import type { Menu } from '../../protocol/shell';

const isMac = process.platform === 'darwin';
const SEPARATOR: Item = { type: 'separator' };
const CLIPBOARD_ITEMS: Item[] = [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }];

let builtShape = '';

/** Changes entries in place where it can, since a new menu bar flickers and closes an open menu. */
export function setMenuBar(menus: Menu[], choose: (id: string) => void): void {
  const shape = JSON.stringify(menus, (key, value) =>
    key === 'enabled' || key === 'checked' ? undefined : value,
  );
  const bar = NativeMenu.getApplicationMenu();
  if (!bar || shape !== builtShape) {
    builtShape = shape;
    return buildMenuBar(menus, choose);
  }
  const entries = menus
    .flatMap(({ sections }) => sections.flat())
    .flatMap((entry) => ('items' in entry ? entry.items : entry));
  // `getMenuItemById` would search the whole bar for each.
  const items = new Map(itemsOf(bar).map((item) => [item.id, item]));
  for (const { id, enabled, checked = false } of entries)
    Object.assign(items.get(id) ?? {}, { enabled, checked });
}

function itemsOf({ items }: NativeMenu): MenuItem[] {
  return items.flatMap((item) => (item.submenu ? itemsOf(item.submenu) : item));
}

/** Builds the menu bar from the renderer's commands, and adds what the system does itself. */
function buildMenuBar(menus: Menu[], choose: (id: string) => void): void {
  function toItem(entry: Menu['sections'][number][number]): Item {
    const label = entry.title.replaceAll('&', '&&');
    if ('items' in entry) return { label, submenu: entry.items.map(toItem) };
    return {
      id: entry.id,
      label,
      enabled: entry.enabled,
      type: entry.checked === undefined ? 'normal' : 'checkbox',
      checked: entry.checked,
      // The page handles the keys; the menu only shows them. A Mac would take plain keys away from the editor.
      accelerator: isMac && !/Mod|Ctrl|F\d/.test(entry.key ?? '') ? undefined : toAccelerator(entry.key),
      registerAccelerator: false,
      click(item) {
        // Electron has just flipped the mark, which is for the command to decide.
        if (item.type === 'checkbox') item.checked = !item.checked;
        choose(entry.id);
      },
    };
  }

  const own: Record<string, Item[][]> = {
    file: [[{ role: isMac ? 'close' : 'quit' }]],
    // On a Mac, text fields have no undo without these entries.
    edit: isMac ? [[{ role: 'undo' }, { role: 'redo' }], CLIPBOARD_ITEMS] : [CLIPBOARD_ITEMS],
    help: app.isPackaged ? [] : [[{ role: 'toggleDevTools' }]],
  };
  const bar = menus.flatMap(({ id, title, sections }): Item[] => {
    const all = [...sections.map((section) => section.map(toItem)), ...(own[id] ?? [])];
    const submenu = all.flatMap((section) => [SEPARATOR, ...section]).slice(1);
    return submenu.length > 0 ? [{ label: isMac ? title : `&${title}`, submenu }] : [];
  });
  NativeMenu.setApplicationMenu(NativeMenu.buildFromTemplate(isMac ? [{ role: 'appMenu' }, ...bar] : bar));
}

export function offerContextMenu(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (!isEditable && !selectionText) return;
    NativeMenu.buildFromTemplate(isEditable ? CLIPBOARD_ITEMS : [{ role: 'copy' }]).popup({ window });
  });
}

function toAccelerator(keys: string | undefined): string | undefined {
  return keys?.replace('Mod', 'CmdOrCtrl').replace('Arrow', '');
}
