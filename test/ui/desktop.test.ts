import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BETALAB, ROOT, scratchFolder } from '../support/cli';
import { launchApp, openApp } from './support';
import { electronBinary } from './support/browsers';
import { dropFiles } from './support/input';

const program = () => scratchFolder({ 'main.asm': '.include beta.uasm\nHALT()\n' });

test('the page is sandboxed, and can neither leave nor reach a server', async () => {
  const reached: string[] = [];
  const server = createServer((request, response) => response.end(void reached.push(request.url))).listen(
    0,
    '127.0.0.1',
  );
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${server.address().port}/`;
  const { page, electron, close } = await launchApp({ host: 'electron' });
  onTestFinished(close);

  const preferences = await electron.evaluate(({ webContents }) =>
    webContents.getAllWebContents()[0].getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
    webviewTag: false,
  });
  const seen = await page.evaluate(async (url) => {
    const script = Object.assign(document.createElement('script'), { textContent: 'window.injected = true' });
    document.head.append(script);
    return {
      node: [typeof window.require, typeof window.process],
      bridge: Object.keys(window.betaLab),
      injected: 'injected' in window,
      fetched: await fetch(url).then(
        () => true,
        () => false,
      ),
      opened: window.open(url) !== null,
      notifications: await Notification.requestPermission(),
      clipboard: await navigator.clipboard.readText().then(
        () => 'read',
        () => 'denied',
      ),
    };
  }, url);
  expect(seen).toEqual({
    node: ['undefined', 'undefined'],
    bridge: ['send', 'onMessage'],
    injected: false,
    fetched: false,
    opened: false,
    notifications: 'denied',
    clipboard: 'denied',
  });

  // Beneath the page's policy, the session itself lets nothing out.
  const viaSession = await electron.evaluate(
    ({ net }, url) => net.fetch(url).then(() => 'reached', String),
    url,
  );
  expect(viaSession).toContain('ERR_BLOCKED_BY_CLIENT');

  const prevented = await electron.evaluate(({ webContents }, url) => {
    const [contents] = webContents.getAllWebContents();
    void contents.executeJavaScript(`location.href = '${url}'`);
    return new Promise((resolve) =>
      contents.once('will-navigate', (event) => resolve(event.defaultPrevented)),
    );
  }, url);
  expect(prevented).toBe(true);
  expect(reached).toEqual([]);
});

test('the native menu runs commands; zoom, size and project are remembered', async () => {
  const data = scratchFolder();
  const first = await openApp({ host: 'electron', data, path: program() });
  const title = await first.page.title();
  const bounds = { x: 40, y: 50, width: 1100, height: 700 };
  const zoomOf = ({ electron }) =>
    electron.evaluate(({ webContents }) => webContents.getAllWebContents()[0].getZoomFactor());
  const boundsOf = ({ electron }) =>
    electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());

  await expect
    .poll(() => first.electron.evaluate(({ Menu }) => Menu.getApplicationMenu()?.items[0].label))
    .toBe('&File');
  await first.electron.evaluate(({ BrowserWindow, Menu }, bounds) => {
    Menu.getApplicationMenu().getMenuItemById('appearance.zoomIn').click();
    BrowserWindow.getAllWindows()[0].setBounds(bounds);
  }, bounds);
  await expect.poll(() => zoomOf(first)).toBeCloseTo(1.1);
  await first.page.keyboard.press('ControlOrMeta+=');
  await expect.poll(() => zoomOf(first)).toBeCloseTo(1.25);
  await expect.poll(() => boundsOf(first)).toMatchObject({ width: 1100, height: 700 });
  await first.electron.close();

  const second = await openApp({ host: 'electron', data });
  expect(await second.page.title()).toBe(title);
  await expect.poll(() => boundsOf(second)).toMatchObject({ width: 1100, height: 700 });
  await expect.poll(() => zoomOf(second)).toBeCloseTo(1.25);
});

test('a second launch opens its path in the running app, and so does a drop', async () => {
  const folder = scratchFolder({ 'été 1/a.asm': '1', 'dropped é/b.asm': '2', 'dropped folder/c.asm': '3' });
  const { page, env, electron } = await openApp({ host: 'electron' });
  const second = spawn(process.execPath, [BETALAB, 'été 1'], {
    cwd: folder,
    env: { ...env, ELECTRON_OVERRIDE_DIST_PATH: join(electronBinary(ROOT), '..') },
  });
  expect(await once(second, 'exit')).toEqual([0, null]);
  await expect.poll(() => page.title()).toBe('été 1 – Beta Lab');
  expect(electron.windows()).toHaveLength(1);

  await dropFiles(page, [join(folder, 'dropped é/b.asm')]);
  await expect.poll(() => windowTitle(electron)).toBe('dropped é – Beta Lab');
  await dropFiles(page, [join(folder, 'dropped folder')]);
  await expect.poll(() => windowTitle(electron)).toBe('dropped folder – Beta Lab');
});

test('a data folder that cannot be written does not block a start', async () => {
  const { page } = await openApp({ host: 'electron', data: join(scratchFolder({ file: '' }), 'file') });
  await page.getByText("Settings won't be remembered").waitFor();
});

const windowTitle = (electron) =>
  electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getTitle());
