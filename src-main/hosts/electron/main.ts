import { accessSync, constants, mkdirSync, mkdtempSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { app, Menu, session } from 'electron';
import { Lab } from '../../lab/lab';
import { nodePlatform } from '../../platform/node/platform';
import { dataFolder } from '../../platform/node/store';
import { createDesktop } from './desktop';
import { guardClosing, guardNavigation, recoverPage } from './guards';
import { connectPage } from './ipc';
import { offerContextMenu } from './menus';
import { declarePageScheme, PAGE_URL, servePage } from './page';
import { createWindow } from './window';

let firstPath = pathFromCommandLine();
/** Until there is a window, a path is only noted. */
let openPath = (path: string | undefined): void => void (firstPath = path ?? firstPath);

function pathFromCommandLine(): string | undefined {
  const operands = process.argv.slice(1).filter((argument) => !argument.startsWith('-'));
  // Run by a stock Electron, the first operand is the app itself.
  const path = operands[process.defaultApp ? 1 : 0];
  return path && resolve(path);
}

function start(): void {
  servePage(session.defaultSession);
  const desktop = createDesktop(
    () => window,
    () => lab.context,
  );
  const lab: Lab = new Lab({ ...nodePlatform(), desktop });
  const window = createWindow(lab.settings);
  openPath = (path) => {
    if (path && lab.open(path)) lab.context.emit('menuCommand', { id: 'view.lab' });
    if (window.isMinimized()) window.restore();
    window.focus();
  };

  connectPage(lab, window.webContents);
  guardNavigation(window.webContents, openPath);
  guardClosing(window, lab, desktop);
  recoverPage(window, lab, desktop);
  offerContextMenu(window);
  window.on('closed', () => void lab.close().finally(() => app.quit()));

  // The page loads in its own process while the project is assembled in this one.
  window.loadURL(PAGE_URL).catch(console.error);
  lab.start(firstPath);
}

/** Without a folder to write its lock in, Electron would take this for a second launch, and quit. */
function chromiumFolder(): string {
  const folder = join(dataFolder(), 'chromium');
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    return folder;
  } catch {
    return mkdtempSync(join(app.getPath('temp'), 'betalab-'));
  }
}

app.setPath('userData', chromiumFolder());
if (app.requestSingleInstanceLock({ path: firstPath })) {
  app.commandLine.appendSwitch('disable-background-networking');
  declarePageScheme();
  Menu.setApplicationMenu(null);
  app.on('second-instance', (_event, _argv, _folder, data) => openPath((data as { path?: string }).path));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    openPath(path);
  });
  void app.whenReady().then(start);
} else {
  app.quit();
}
