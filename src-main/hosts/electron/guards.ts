import { fileURLToPath } from 'node:url';
import type { BrowserWindow, WebContents } from 'electron';
import type { Lab } from '../../lab/lab';
import { confirmClosing } from '../../lab/shell/closing';
import type { Desktop } from '../../lab/shell/desktop';
import { PAGE_URL } from './page';

/** A page that crashes again sooner than this would only go on crashing. */
const CRASH_LOOP_MILLISECONDS = 3000;
/** How long a page that Chromium finds unresponsive gets to recover. */
const HANG_MILLISECONDS = 10_000;

/** The page goes nowhere and opens nothing. A dropped file arrives as an attempt to. */
export function guardNavigation(page: WebContents, onDrop: (path: string) => void): void {
  const openIfDropped = (url: string): void => {
    if (url.startsWith('file:')) onDrop(fileURLToPath(url));
  };
  page.on('will-navigate', (event) => {
    if (event.url === PAGE_URL) return;
    event.preventDefault();
    openIfDropped(event.url);
  });
  page.setWindowOpenHandler(({ url }) => {
    openIfDropped(url);
    return { action: 'deny' };
  });
  page.on('will-attach-webview', (event) => event.preventDefault());
}

export function guardClosing(window: BrowserWindow, lab: Lab, desktop: Desktop): void {
  let asking = false;
  window.on('close', async (event) => {
    if (lab.context.project.sources.unsaved.length === 0) return;
    event.preventDefault();
    if (asking) return;
    asking = true;
    const mayClose = await confirmClosing(lab.context, desktop).finally(() => (asking = false));
    if (mayClose) window.destroy();
  });
}

/** All text lives in main, so a page that has crashed or hung only needs loading again. */
export function recoverPage(window: BrowserWindow, lab: Lab, desktop: Desktop): void {
  const page = window.webContents;
  const message = 'Your text is safe.';
  let lastCrash = 0;
  page.on('render-process-gone', async (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    lab.disconnect();
    if (Date.now() - lastCrash < CRASH_LOOP_MILLISECONDS) {
      const choice = await desktop.ask({
        title: 'The window keeps crashing',
        message,
        choices: ['Try again', 'Close'],
      });
      if (choice !== 0) return window.destroy();
    }
    lastCrash = Date.now();
    lab.context.notify('warning', `The window crashed and has been reloaded. ${message}`);
    // Loading from within this event can crash Electron itself.
    setImmediate(() => window.isDestroyed() || page.loadURL(PAGE_URL).catch(console.error));
  });
  // No question here: the keys of someone who types on at a frozen editor would answer it.
  page.on('unresponsive', () => {
    const timer = setTimeout(() => page.isDestroyed() || page.forcefullyCrashRenderer(), HANG_MILLISECONDS);
    page.once('responsive', () => clearTimeout(timer));
  });
}
