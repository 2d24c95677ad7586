import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { _electron, errors as playwrightErrors } from 'playwright-core';
import type { ElectronApplication, Page } from 'playwright-core';
import { BETALAB, ROOT, temporaryFolder } from '../../support/cli';
import { ELECTRON_FLAGS, electronBinary, launchChromium } from './browsers';
import { startDisplay, startServer, stop } from './processes';

export const HOSTS = ['browser', 'electron'] as const;

export interface AppOptions {
  host?: (typeof HOSTS)[number];
  /** The folder or file to open. Without it, the app starts as on a first launch, in `cwd`. */
  path?: string;
  /** The folder that the browser host is confined to when there is no `path`. By default, a new one. */
  cwd?: string;
  /** The folder of settings and drafts; pass the same one to launch again. By default, a new one. */
  data?: string;
  /** The Node that runs the browser host. By default, this one. */
  node?: string;
  size?: { width: number; height: number };
  colorScheme?: 'light' | 'dark';
}

export type App = Awaited<ReturnType<typeof launchApp>>;

/** Playwright has hung while attaching to Electron, so the launch, and nothing else, gets a second try. */
async function launchElectron(options) {
  const launch = () => _electron.launch({ ...options, timeout: 40_000 });
  return launch().catch((error) =>
    error instanceof playwrightErrors.TimeoutError ? launch() : Promise.reject(error),
  );
}

/** Starts the built app. The caller closes it; in a test, `openApp` from `./index` sees to that. */
export async function launchApp(options: AppOptions = {}) {
  const { host = 'browser', path, size = { width: 1366, height: 768 }, colorScheme = 'light' } = options;
  const scratch = temporaryFolder();
  const { cwd = mkdtempSync(join(scratch, 'folder-')), data = join(scratch, 'data') } = options;
  const args = path ? [path] : [];
  const cleanUps: (() => unknown)[] = [
    () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }),
  ];
  async function close() {
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  }

  /** Uncaught errors, console errors and policy violations of the page. */
  const errors: string[] = [];
  const requests: string[] = [];
  function listenTo(page: Page) {
    page.setDefaultTimeout(20_000);
    page.on('pageerror', (error) => errors.push(String(error.stack ?? error)));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('request', (request) => requests.push(request.url()));
    page.on('websocket', (socket) => requests.push(socket.url()));
  }

  let page: Page;
  let electron: ElectronApplication | undefined;
  let mainProcess;
  let launchedAt = Date.now();
  let env = { ...process.env, BETALAB_DATA: data };
  try {
    if (host === 'browser') {
      const server = await startServer(BETALAB, args, { cwd, data, node: options.node });
      mainProcess = server.child;
      cleanUps.push(() => stop(server.child));
      const browser = await launchChromium();
      cleanUps.push(() => browser.close());
      page = await (await browser.newContext({ viewport: size, colorScheme })).newPage();
      listenTo(page);
      await page.goto(server.url);
    } else {
      const display = await startDisplay();
      cleanUps.push(display.stop);
      env = { ...env, ...display.env };
      launchedAt = Date.now();
      electron = await launchElectron({
        executablePath: electronBinary(ROOT),
        args: [ROOT, ...ELECTRON_FLAGS, ...args],
        cwd,
        env,
        colorScheme,
      });
      mainProcess = electron.process();
      // Destroying the window skips the question about unsaved text.
      cleanUps.push(async () => {
        await electron!
          .evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.destroy())
          .catch(() => {});
        await electron!.close().catch(() => {});
      });
      page = await electron.firstWindow();
      listenTo(page);
    }
    await page.getByRole('banner').waitFor();
    if (electron && (options.size || !options.data)) await page.setViewportSize(size);
  } catch (error) {
    await close();
    throw error;
  }

  return {
    page,
    electron,
    env,
    launchedAt,
    errors,
    requests,
    close,

    /** Ends the main process without warning, as a power cut would. */
    kill: () => stop(mainProcess, 'SIGKILL'),

    /** Runs a command by its title, through the palette. */
    async command(title: string) {
      await page.getByRole('button', { name: 'Command palette' }).click();
      const palette = page.getByRole('dialog', { name: 'Commands' });
      await palette.getByRole('combobox').fill(title.replace('…', ''));
      await palette.getByRole('option', { disabled: false, selected: true }).waitFor();
      await page.keyboard.press('Enter');
      await palette.waitFor({ state: 'detached' });
    },

    showView: (title: string) =>
      page.getByRole('tablist', { name: 'Views' }).getByRole('tab', { name: title }).click(),

    /** Does `action`, which asks for a file or a folder, and answers with `chosen`. */
    async choosingPath(chosen: string, action: () => Promise<unknown>) {
      await electron?.evaluate(({ dialog }, filePath) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
        dialog.showSaveDialog = async () => ({ canceled: false, filePath });
      }, chosen);
      await action();
      if (electron) return;
      const picker = page.getByRole('dialog').filter({ has: page.getByLabel('Parent folder') });
      const accept = picker.getByRole('button', { name: /^(Open|Choose|Save)$/, disabled: false });
      await accept.waitFor();
      await picker.getByLabel('Name', { exact: true }).fill(chosen);
      await accept.click();
    },

    /** Does `action`, which raises a question, and answers with the button named `choice`. */
    async answering(choice: string, action: () => Promise<unknown>) {
      await electron?.evaluate(({ dialog }, label) => {
        globalThis.answered = new Promise((resolve) => {
          dialog.showMessageBox = async (_window, { buttons }) => {
            resolve(undefined);
            return { response: buttons.indexOf(label), checkboxChecked: false };
          };
        });
      }, choice);
      await action();
      if (electron) await electron.evaluate(() => globalThis.answered).catch(() => {});
      else await page.getByRole('dialog').getByRole('button', { name: choice, exact: true }).click();
    },

    /** What axe finds serious or critical in the page as it stands. */
    async accessibilityFaults(): Promise<string[]> {
      const axe = createRequire(join(ROOT, 'package.json')).resolve('axe-core/axe.min.js');
      await page.evaluate(`void (globalThis.axe || (() => { ${readFileSync(axe, 'utf8')} })())`);
      const { violations } = await page.evaluate(() =>
        globalThis.axe.run({ resultTypes: ['violations'], preload: false }),
      );
      return violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) =>
          nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)}: ${failureSummary}`),
        );
    },
  };
}
