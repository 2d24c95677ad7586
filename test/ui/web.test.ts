import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { betalab, scratchFolder } from '../support/cli';
import { labPage } from './lab-page';
import { launchChromium } from './support/browsers';
import { serveSite } from './support/site';

/** A site for the template, which lies in `a`, or with no assignment at all. */
async function openSite({ assignments = ['a'], prepare = undefined } = {}) {
  const cwd = scratchFolder();
  const publish = () => expect(betalab(['site', ...assignments, '-o', 'site'], { cwd }).status).toBe(0);
  betalab(['template', 'a'], { cwd });
  publish();
  const server = await serveSite(join(cwd, 'site'));
  const browser = await launchChromium();
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 } });
  const faults: string[] = [];
  context.setDefaultTimeout(30_000);
  context.on('weberror', (error) => faults.push(String(error.error().stack)));
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on(
    'request',
    (request) =>
      /^(blob|data):/.test(request.url()) ||
      request.url().startsWith(server.url) ||
      faults.push(request.url()),
  );
  onTestFinished(async () => {
    await browser.close();
    server.stop();
    expect(faults).toEqual([]);
  });
  await prepare?.(context, server.url);

  async function openTab() {
    const page = await context.newPage();
    await page.goto(server.url);
    return tabOf(page);
  }
  return {
    cwd,
    context,
    server,
    publish,
    openTab,
    answer: readFileSync(join(cwd, 'a/private/count.asm'), 'utf8'),
    ...(await openTab()),
  };
}

function tabOf(page) {
  const editor = (name = 'count.asm') => page.getByRole('textbox', { name });
  return {
    page,
    editor,
    sees: (text) => page.getByText(text).first().waitFor(),
    async replaceText(text, name = undefined) {
      await editor(name).focus();
      await page.keyboard.press('ControlOrMeta+A');
      await page.keyboard.insertText(text);
      await expect.poll(() => page.title()).toContain('(unsaved)');
    },
    async command(title) {
      await page.getByRole('button', { name: 'Command palette' }).click();
      const palette = page.getByRole('dialog', { name: 'Commands' });
      await palette.getByRole('combobox').fill(title);
      await palette.getByRole('option', { disabled: false, selected: true }).waitFor();
      await page.keyboard.press('Enter');
    },
    async downloaded(action) {
      const [download] = await Promise.all([page.waitForEvent('download'), action()]);
      return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
    },
    async picking(files, action) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), action()]);
      await chooser.setFiles(
        Object.entries(files).map(([name, content]) => ({
          name,
          mimeType: '',
          buffer: Buffer.from(content),
        })),
      );
    },
  };
}

const textIn = (zip, name) => strFromU8(unzipSync(zip)[name]);

test('a student solves and packs, through a reload, a crash, a second tab, an update and no network', async () => {
  const { page, context, cwd, server, answer, replaceText, sees, publish, openTab } = await openSite();
  await replaceText(`|; mine\n${answer}`);
  await sees('5 of 5 points');
  await page.reload();
  await sees('|; mine');
  await page.evaluate(() => navigator.serviceWorker.ready);
  await replaceText(`|; before the crash\n${answer}`);
  await sees('5 of 5 points');
  (await context.newCDPSession(page)).send('Page.crash').catch(() => {});
  await page.waitForEvent('crash');

  const older = await openTab();
  await older.sees('|; before the crash');
  const manifest = join(cwd, 'a/assignment.yaml');
  writeFileSync(manifest, readFileSync(manifest, 'utf8').replace('points: 3', 'points: 8'));
  publish();
  const tab = await openTab();
  await older.sees('open in another tab');
  await tab.sees('has been updated');
  await tab.sees('10 of 10 points');
  await expect
    .poll(() =>
      tab.page.evaluate(async () => {
        const { installing, waiting } = await navigator.serviceWorker.ready;
        return [(await caches.keys()).length, installing, waiting];
      }),
    )
    .toEqual([2, null, null]);

  server.stop();
  await tab.page.reload();
  await tab.sees('10 of 10 points');
  await tab.command('Pack the ZIP');
  const dialog = tab.page.getByRole('dialog', { name: 'Pack the ZIP to hand in' });
  for (const [index, text] of ['jd42', 'Doe'].entries())
    await dialog.getByRole('textbox').nth(index).fill(text);
  const { name, bytes } = await tab.downloaded(() =>
    dialog.getByRole('button', { name: 'Write the ZIP' }).click(),
  );
  expect([name, textIn(bytes, 'count.asm')]).toEqual(['jd42_DOE.zip', `|; before the crash\n${answer}`]);
});

test('with no assignment, the demonstration runs, files come and go, and links, walkthroughs and the Studio work', async () => {
  const { page, context, server, answer, cwd, command, downloaded, picking, sees, editor } = await openSite({
    assignments: [],
  });
  const lab = labPage(page);
  await lab.ready();
  await lab.setSpeed('flat out');
  await lab.button('Run').click();
  await lab.until('Halted');
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await command('Copy a link');
  await sees('The link is copied');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link.startsWith(`${server.url}#`)).toBe(true);
  await page.goto('about:blank');
  await page.goto(link);
  await lab.until('Halted');

  betalab(['handout', 'a', '-o', 'week 3.zip'], { cwd });
  await picking({ 'week 3.zip': readFileSync(join(cwd, 'week 3.zip')) }, () => command('Open file'));
  await editor().waitFor();
  await picking({ 'Count.asm': answer, 'notes.txt': 'mine' }, () => command('Add files'));
  await page
    .getByRole('dialog', { name: 'Replace count.asm?' })
    .getByRole('button', { name: 'Replace' })
    .click();
  await sees('5 of 5 points');
  const project = await downloaded(() => command('Download this project'));
  expect([project.name, textIn(project.bytes, 'count.asm'), textIn(project.bytes, 'notes.txt')]).toEqual([
    'week 3.zip',
    answer,
    'mine',
  ]);
  await picking({ 'empty.zip': zipSync({ 'a.txt': new Uint8Array(1) }) }, () => command('Open file'));
  await sees('holds no program');

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['|; dropped here'], 'other.asm'));
    return transfer;
  });
  await page.dispatchEvent('body', 'dragenter', { dataTransfer });
  await page.dispatchEvent('.drop-target', 'drop', { dataTransfer });
  await page.getByRole('button', { name: 'Open as a new project' }).click();
  await sees('|; dropped here');

  await page.getByRole('tab', { name: 'Walkthroughs' }).click();
  await page.getByRole('button', { name: 'Memory as pixels' }).click();
  await page.getByLabel('Go to step').waitFor();

  await page.getByRole('tab', { name: 'Studio' }).click();
  await page.getByRole('button', { name: 'Export' }).click();
  const exporting = page.getByRole('dialog');
  await exporting.getByLabel('Format').selectOption('png');
  const picture = await downloaded(() => exporting.getByRole('button', { name: /^(Export|Save)/ }).click());
  expect(PNG.sync.read(picture.bytes).width).toBeGreaterThan(20);
});

test('a full storage is told of, the files are offered, and nothing is lost once there is room', async () => {
  let setQuota;
  async function prepare(context, url) {
    const session = await context.newCDPSession(await context.newPage());
    setQuota = (quotaSize) =>
      session.send('Storage.overrideQuotaForOrigin', { origin: new URL(url).origin, quotaSize });
    await setQuota(500_000);
  }
  const { page, editor, replaceText, sees, downloaded, picking, command } = await openSite({ prepare });
  await editor().waitFor();
  await picking({ 'big.bin': randomBytes(2 ** 21) }, () => command('Add files'));
  await replaceText('|; at risk');
  await sees('storage is full');
  const { bytes } = await downloaded(() =>
    page.getByRole('button', { name: 'Download', exact: true }).click(),
  );
  expect(textIn(bytes, 'count.asm')).toBe('|; at risk');

  await page.keyboard.press('ControlOrMeta+S');
  await sees('storage is full');
  await setQuota(undefined);
  await page.getByText('storage is full').waitFor({ state: 'detached' });
  await page.reload();
  await sees('|; at risk');
  expect(unzipSync((await downloaded(() => command('Download this'))).bytes)['big.bin']).toHaveLength(
    2 ** 21,
  );
});

test("a newer version's storage is left alone, and the lab still works", async () => {
  async function prepare(context, url) {
    const page = await context.newPage();
    await page.route('**/blank', (route) =>
      route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
    );
    await page.goto(`${url}blank`);
    await page.evaluate(
      (name) => new Promise((resolve) => (indexedDB.open(name, 99).onsuccess = resolve)),
      `Beta Lab ${new URL(url).pathname}`,
    );
    await page.close();
  }
  const { sees, replaceText, answer } = await openSite({ prepare });
  await sees('A newer Beta Lab');
  await replaceText(answer);
  await sees('5 of 5 points');
});

test('a real folder is written to, follows other programs, and overwrites none of their work', async () => {
  // The browser's own private folder stands in for one that the user picks.
  const prepare = (context) =>
    context.addInitScript(() => {
      const folder = async () =>
        (await navigator.storage.getDirectory()).getDirectoryHandle('real', { create: true });
      window.showDirectoryPicker = folder;
      window.writeMain = async (text) => {
        const writable = await (
          await (await folder()).getFileHandle('main.asm', { create: true })
        ).createWritable();
        await writable.write(text);
        await writable.close();
      };
      window.readAll = async () =>
        Promise.all(
          (await Array.fromAsync((await folder()).values())).map(async (file) =>
            (await file.getFile()).text(),
          ),
        );
    });
  const { page, command, sees, replaceText } = await openSite({ prepare });
  const onDisk = () => page.evaluate(() => window.readAll().catch(() => [])).then((texts) => texts.sort());
  await page.evaluate(() => window.writeMain('|; first'));
  await command('Open folder');
  await page.getByRole('button', { name: 'A folder on this computer' }).click();
  await sees('|; first');
  await replaceText('|; second', 'main.asm');
  await page.keyboard.press('ControlOrMeta+S');
  await expect.poll(onDisk).toEqual(['|; second']);

  await page.evaluate(() =>
    window.writeMain('|; by another editor').then(() => dispatchEvent(new Event('focus'))),
  );
  await sees('|; by another editor');
  await replaceText('|; mine', 'main.asm');
  await page.evaluate(() => window.writeMain('|; theirs, unseen'));
  await page.keyboard.press('ControlOrMeta+S');
  await sees('Another program has changed it');
  expect(await onDisk()).toEqual(['|; mine', '|; theirs, unseen']);
});
