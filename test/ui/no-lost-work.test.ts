import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../support/cli';
import { HOSTS, openApp } from './support';

const PROGRAM = '.include beta.uasm\r\nHALT()\r\n';

async function typeAtTop(page, text, file = 'main.asm') {
  await page.getByRole('textbox', { name: file }).focus();
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.insertText(text);
  await expect.poll(() => page.title()).toContain('(unsaved)');
}

const editorText = (page) => page.getByRole('textbox', { name: 'main.asm' }).innerText();

function draftText(data) {
  const folder = join(data, 'drafts');
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
  return names.map((name) => readFileSync(join(folder, name), 'utf8')).join();
}

describe.each(HOSTS)('%s', (host) => {
  test('text survives a kill, is saved as the file was, and follows another editor', async () => {
    const [path, data] = [scratchFolder({ 'main.asm': PROGRAM }), scratchFolder()];
    const file = join(path, 'main.asm');
    const killed = await openApp({ host, path, data });
    await typeAtTop(killed.page, '| déjà vu\n');
    await expect.poll(() => draftText(data)).toContain('déjà vu');
    await killed.kill();
    await killed.close();

    const { page } = await openApp({ host, cwd: path, data });
    await expect.poll(() => editorText(page)).toContain('déjà vu');
    await page.keyboard.press('ControlOrMeta+S');
    await expect.poll(() => readFileSync(file, 'utf8')).toBe(`| déjà vu\r\n${PROGRAM}`);

    writeFileSync(file, `| theirs\n${PROGRAM}`);
    await expect.poll(() => editorText(page)).toContain('theirs');
    await typeAtTop(page, '| mine\n');
    await expect.poll(() => draftText(data)).toContain('mine');
    writeFileSync(file, `| newer\n${PROGRAM}`);
    await page.getByRole('button', { name: 'Load the file' }).click();
    await expect.poll(() => editorText(page)).toMatch(/^\| newer/);
  });

  test('typing answers no question, loses no letter and overwrites no work of another program', async () => {
    const path = scratchFolder({ 'main.asm': PROGRAM });
    const file = join(path, 'main.asm');
    const { page, kill, errors } = await openApp({ host, path });
    const { keyboard } = page;
    const question = page.getByRole('alert').filter({ hasText: 'Another program changed main.asm' });
    let typed = '| ';
    async function typeOn() {
      await keyboard.type('a b  c ');
      await keyboard.press('Enter');
      await keyboard.type('| ');
      typed += 'a b  c \n| ';
    }
    async function typeUntil(shown) {
      await expect.poll(() => typeOn().then(() => shown.isVisible()), { interval: 0 }).toBe(true);
      await typeOn();
    }

    await typeAtTop(page, typed);
    writeFileSync(file, '| theirs\n');
    await typeUntil(question);
    await keyboard.press('ControlOrMeta+S');
    await typeOn();
    await page.getByRole('button', { name: 'Choose a text…' }).waitFor();
    expect(readFileSync(file, 'utf8')).toBe('| theirs\n');

    await question.getByRole('button', { name: 'Keep my text' }).click();
    await typeOn();
    await keyboard.press('ControlOrMeta+S');
    await expect.poll(() => readFileSync(file, 'utf8')).toBe(`${typed}${PROGRAM.replaceAll('\r', '')}`);

    if (host === 'electron') return;
    // The news that the server has stopped can't wait for a pause, and its button would reload the page.
    const stopped = page.getByRole('dialog', { name: 'Beta Lab has stopped' });
    const killing = kill();
    await typeUntil(stopped);
    await killing;
    expect(await stopped.isVisible()).toBe(true);
    errors.length = 0;
  });

  test('saving the example asks for a folder once the typing pauses', async () => {
    const cwd = scratchFolder();
    const { page, choosingPath } = await openApp({ host, cwd });
    await page.getByRole('tab', { name: 'main.asm' }).click();
    await typeAtTop(page, '| mine');
    await choosingPath(join(cwd, 'copy'), async () => {
      await page.keyboard.press('ControlOrMeta+S');
      await page.keyboard.type(' and more\n');
    });
    await expect.poll(() => page.title()).toBe('copy – Beta Lab');
    expect(readFileSync(join(cwd, 'copy/main.asm'), 'utf8')).toMatch(/^\| mine and more\n/);
  });
});

test('leaving the tab with unsaved text asks', async () => {
  const { page } = await openApp({ path: scratchFolder({ 'main.asm': PROGRAM }) });
  await typeAtTop(page, '| more\n');
  const [dialog] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  expect(dialog.type()).toBe('beforeunload');
  await dialog.dismiss();
});

test('a crashed window comes back with its text, and closing it asks', async () => {
  const path = scratchFolder({ 'main.asm': PROGRAM });
  const { page, electron, answering } = await openApp({ host: 'electron', path });
  const data = await electron.evaluate(() => process.env.BETALAB_DATA);
  await typeAtTop(page, '| precious\n');
  await expect.poll(() => draftText(data)).toContain('precious');
  const close = () => electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await answering('Cancel', close);

  // Playwright can't follow a page through a crash, so main reads it.
  await electron.evaluate(({ webContents }) => {
    const [contents] = webContents.getAllWebContents();
    process.kill(contents.getOSProcessId(), 'SIGKILL');
    return new Promise((resolve) => contents.once('did-finish-load', () => resolve(undefined)));
  });
  const shown = () =>
    electron.evaluate(({ webContents }) =>
      webContents.getAllWebContents()[0].executeJavaScript('document.body.innerText'),
    );
  await expect.poll(shown).toContain('| precious');
  expect(await shown()).toContain('The window crashed');

  const exited = once(electron.process(), 'exit');
  await answering('Save', () => close().catch(() => {}));
  await exited;
  expect(readFileSync(join(path, 'main.asm'), 'utf8')).toBe(`| precious\r\n${PROGRAM}`);
});

test("the browser's save dialog asks before it replaces any file, and a past refusal goes", async () => {
  const path = scratchFolder({ 'sub/notes.txt': 'mine', 'sub/main.asm': PROGRAM });
  const app = await openApp({ path });
  const refusal = app.page.getByText('has no .asm');
  await refusal.waitFor();
  await app.choosingPath('sub', () => app.command('Open folder…'));
  await refusal.waitFor({ state: 'detached' });

  await app.choosingPath('../sub/notes.txt', () => app.command('Listing…'));
  const question = app.page.getByRole('dialog', { name: 'Replace notes.txt?' });
  await question.getByRole('button', { name: 'Cancel' }).click();
  await app.page.getByLabel('Name', { exact: true }).fill('main.asm');
  await app.page.getByRole('button', { name: 'Save', exact: true }).click();
  await app.page.getByText('would overwrite the source main.asm').waitFor();
  expect(readFileSync(join(path, 'sub/notes.txt'), 'utf8')).toBe('mine');
});
