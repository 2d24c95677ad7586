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

    const { page, answering } = await openApp({ host, cwd: path, data });
    await expect.poll(() => editorText(page)).toContain('déjà vu');
    await page.keyboard.press('ControlOrMeta+S');
    await expect.poll(() => readFileSync(file, 'utf8')).toBe(`| déjà vu\r\n${PROGRAM}`);

    writeFileSync(file, `| theirs\n${PROGRAM}`);
    await expect.poll(() => editorText(page)).toContain('theirs');
    await typeAtTop(page, '| mine\n');
    await expect.poll(() => draftText(data)).toContain('mine');
    await answering('Load the file', async () => writeFileSync(file, `| newer\n${PROGRAM}`));
    await expect.poll(() => editorText(page)).toMatch(/^\| newer/);
  });
});

test('saving the example asks for a folder, and leaving the tab with unsaved text asks too', async () => {
  const cwd = scratchFolder();
  const { page, choosingPath } = await openApp({ cwd });
  await typeAtTop(page, '| mine\n', 'perfect_maze.asm');
  await choosingPath('copy', () => page.keyboard.press('ControlOrMeta+S'));
  await expect.poll(() => page.title()).toBe('copy – Beta Lab');
  expect(readFileSync(join(cwd, 'copy/perfect_maze.asm'), 'utf8')).toMatch(/^\| mine/);

  await typeAtTop(page, '| more\n', 'perfect_maze.asm');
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
