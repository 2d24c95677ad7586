import { join } from 'node:path';
import { app, dialog, nativeTheme } from 'electron';
import type { BrowserWindow } from 'electron';
import type { LabContext } from '../../lab/context';
import type { Desktop } from '../../lab/shell/desktop';
import { setMenuBar } from './menus';

/** The system's dialogs and menus. The lab is made before its window, so both come as getters. */
export function createDesktop(window: () => BrowserWindow, context: () => LabContext): Desktop {
  return {
    async choosePath({ kind, title, extensions, defaultName = '' }) {
      const defaultPath = join(context().project.folder ?? app.getPath('documents'), defaultName);
      const wanted = extensions && { name: extensions.map((ending) => `.${ending}`).join(', '), extensions };
      const filters = wanted && kind !== 'folder' ? [wanted, { name: 'All files', extensions: ['*'] }] : [];
      if (kind === 'save') {
        const { filePath } = await dialog.showSaveDialog(window(), {
          title,
          defaultPath,
          filters,
          properties: ['createDirectory', 'showOverwriteConfirmation'],
        });
        return filePath || null;
      }
      const { filePaths } = await dialog.showOpenDialog(window(), {
        title,
        message: title,
        defaultPath,
        filters,
        properties: kind === 'folder' ? ['openDirectory', 'createDirectory'] : ['openFile'],
      });
      return filePaths[0] ?? null;
    },

    async ask({ title, message, choices }) {
      const { response } = await dialog.showMessageBox(window(), {
        type: 'question',
        title: app.name,
        message: title,
        detail: message,
        buttons: choices,
        defaultId: 0,
        cancelId: choices.length - 1,
        noLink: true,
      });
      return response;
    },

    setFullScreen: ({ on }) => window().setFullScreen(on),
    setMenus: (menus) => setMenuBar(menus, (id) => context().emit('menuCommand', { id })),
    setAppearance({ zoom, scheme }) {
      window().webContents.setZoomFactor(zoom);
      nativeTheme.themeSource = scheme;
    },
  };
}
