import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MODEL_SOLUTION } from '../support/maze';
import { scratchFolder } from '../support/cli';
import { HOSTS, openApp } from './support';
import { dropFiles } from './support/input';

describe.each(HOSTS)('%s', (host) => {
  test('projects are created, opened and found again, and the theme is remembered', async () => {
    const cwd = scratchFolder({ 'lone/hello.asm': '.include beta.uasm\nHALT()\n' });
    const { page, command, choosingPath } = await openApp({ host, cwd, colorScheme: 'dark' });
    const fileTab = (name) =>
      page.getByRole('tablist', { name: 'Files' }).getByRole('tab', { name, selected: true });
    expect(await page.title()).toBe('Maze example – Beta Lab');

    await choosingPath(join(cwd, 'homework'), async () => {
      await page
        .getByRole('region', { name: 'Source' })
        .getByRole('button', { name: 'Start an assignment…' })
        .click();
      await page.getByRole('dialog').getByRole('button', { name: /maze/i }).click();
    });
    await expect.poll(() => page.title()).toBe('homework – Beta Lab');
    await command('New file…');
    await page.getByRole('dialog').getByLabel('Name').fill('extra');
    await page.keyboard.press('Enter');
    await fileTab('extra.asm').waitFor();
    expect(readdirSync(join(cwd, 'homework'))).toContain('extra.asm');

    await choosingPath(join(cwd, 'lone/hello.asm'), () => page.keyboard.press('ControlOrMeta+O'));
    await fileTab('hello.asm').waitFor();
    await command('Open recent: homework');
    await fileTab('perfect_maze.asm').waitFor();

    const theme = () => page.locator('html').getAttribute('data-theme');
    expect(await theme()).toBe('dark');
    await command('High contrast');
    await expect.poll(theme).toBe('contrast');
    await page.reload();
    await expect.poll(theme).toBe('contrast');
  });
});

test("the browser's menu, file picker and palette work by keyboard", async () => {
  const cwd = scratchFolder({ 'inner/a.asm': '0 0 0 0', 'inner/notes.txt': '' });
  const { page, accessibilityFaults } = await openApp({ cwd });
  const focused = () => page.evaluate(() => document.activeElement.textContent.trim());
  async function press(key, thenFocused) {
    await page.keyboard.press(key);
    await expect.poll(focused).toMatch(thenFocused);
  }

  await page.getByRole('button', { name: 'Menu', exact: true }).focus();
  await press('Enter', /^File$/);
  await press('ArrowRight', /^Start an assignment/);
  expect(await accessibilityFaults()).toEqual([]);
  await press('o', /^Open file/);
  await page.keyboard.press('Enter');

  const picker = page.getByRole('dialog', { name: 'Open a file' });
  for (const entry of ['inner', 'a.asm']) {
    await expect.poll(() => picker.getByRole('option').allInnerTexts()).toEqual([entry]);
    expect(await accessibilityFaults()).toEqual([]);
    await press('Shift+Tab', entry);
    await page.keyboard.press('Enter');
  }
  await expect.poll(() => page.title()).toBe('inner – Beta Lab');

  await page.keyboard.press('F1');
  await page.getByRole('dialog', { name: 'Commands' }).waitFor();
  expect(await accessibilityFaults()).toEqual([]);
  await page.keyboard.type('f5');
  expect(await page.getByRole('dialog').getByRole('option').first().innerText()).toMatch(/Run\s+F5/);
  await page.keyboard.press('Enter');
  await page.getByRole('status', { name: 'Machine', exact: true }).filter({ hasText: 'Halted' }).waitFor();
});

test.each(HOSTS)('a dropped file opens, whatever its encoding (%s)', async (host) => {
  const folder = scratchFolder({
    'homework/perfect_maze.asm': Buffer.from(`\ufeff| dropped\n${MODEL_SOLUTION}`, 'utf16le'),
  });
  const { page } = await openApp({ host });
  await page.getByRole('region', { name: 'Source' }).getByRole('textbox').waitFor();
  await dropFiles(page, [join(folder, 'homework')]);
  // A browser doesn't tell where a dropped file is.
  const project = host === 'browser' ? 'Copy of perfect_maze.asm' : 'homework';
  await expect.poll(() => page.title()).toBe(`${project} – Beta Lab`);
  await page.getByText('| dropped').waitFor();
  if (host === 'electron') return;

  const second = await page.context().newPage();
  await second.goto(page.url());
  await second.getByText('| dropped').waitFor();
  await page.getByRole('dialog', { name: 'open in another tab' }).waitFor();
});
