import { join } from 'node:path';
import { app, BrowserWindow, nativeImage, nativeTheme, screen } from 'electron';
import type { Rectangle } from 'electron';
import icon from '../../../assets/icons/icon-256.png?inline';
import type { Settings, WindowPlace } from '../../workspace/settings';

const SMALLEST = { width: 800, height: 520 };
const ROOMY = { width: 1600, height: 960 };

/** Opens the window where it was last, and keeps note of where it goes. */
export function createWindow(settings: Settings): BrowserWindow {
  const { maximized, ...bounds } = placeOnScreen(settings.values.window);
  const window = new BrowserWindow({
    ...bounds,
    minWidth: SMALLEST.width,
    minHeight: SMALLEST.height,
    title: app.name,
    icon: nativeImage.createFromDataURL(icon),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#12141a' : '#eef0f4',
    webPreferences: {
      preload: join(__dirname, '../preload/preload.js'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      devTools: !app.isPackaged,
      // The navigation never happens; it is how main learns the path of a dropped file.
      navigateOnDragDrop: true,
    },
  });
  if (maximized) window.maximize();

  const remember = (): void => {
    if (window.isFullScreen()) return;
    const place = { ...window.getNormalBounds(), maximized: window.isMaximized() };
    settings.update(() => ({ window: place }));
  };
  window.on('resize', remember).on('move', remember).on('close', remember);
  return window;
}

/** The screen that the window was on, such as a projector, may be gone. */
function placeOnScreen(last: WindowPlace | undefined): WindowPlace {
  if (last) return { ...fit(last, screen.getDisplayMatching(last).workArea), maximized: last.maximized };
  const area = screen.getPrimaryDisplay().workArea;
  const centred = {
    ...ROOMY,
    x: area.x + Math.round((area.width - ROOMY.width) / 2),
    y: area.y + Math.round((area.height - ROOMY.height) / 2),
  };
  return { ...fit(centred, area), maximized: area.width <= ROOMY.width };
}

function fit(bounds: Rectangle, area: Rectangle): Rectangle {
  const width = Math.min(Math.max(bounds.width, SMALLEST.width), area.width);
  const height = Math.min(Math.max(bounds.height, SMALLEST.height), area.height);
  return {
    x: Math.min(Math.max(bounds.x, area.x), area.x + area.width - width),
    y: Math.min(Math.max(bounds.y, area.y), area.y + area.height - height),
    width,
    height,
  };
}
