import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { MAZE_VOCABULARY } from '../../src-main/maze/vocabulary';
import { PANE_IDS } from '../../src-main/walkthroughs/staging';
import { block, OPENING, step, writeWalkthrough } from '../walkthroughs/support';
import { labPage } from './lab-page';
import { HOSTS, openApp } from './support';

const panelOf = (page) => page.getByRole('region', { name: 'Walkthrough', exact: true });
const titleOf = (page) => panelOf(page).getByRole('heading', { level: 2 }).textContent();
const markedLine = (page) => panelOf(page).locator('[aria-current=step]').textContent();
const verdictOf = (page) => panelOf(page).getByRole('status', { name: 'Verdict' }).textContent();

async function start(app, title) {
  await app.showView('Walkthroughs');
  await app.page.getByRole('button', { name: title }).click();
  await panelOf(app.page).waitFor();
}

async function goToStep(page, title) {
  const steps = panelOf(page).getByLabel('Go to step');
  await steps.selectOption({
    label: (await steps.locator('option', { hasText: title }).textContent()).trim(),
  });
}

test.each(HOSTS)('%s: the pseudocode follows the machine, and Back is exact after fiddling', async (host) => {
  const app = await openApp({ host });
  const { page } = app;
  const lab = labPage(page);
  await start(app, 'The algorithm');
  await goToStep(page, 'The first call');
  await expect.poll(() => markedLine(page)).toContain('V[c] = 1');
  const before = await lab.step();

  await page.keyboard.press('PageDown');
  await expect.poll(() => markedLine(page)).toContain('the neighbours of c');
  await page.keyboard.press('F8');
  await expect.poll(() => markedLine(page)).toContain('Connect(M, c, n)');

  await page.getByRole('textbox', { name: 'main.asm' }).click();
  await page.keyboard.type('oops');
  await page.keyboard.press('PageUp');
  await expect.poll(() => titleOf(page)).toBe('The first call');
  await expect.poll(() => markedLine(page)).toContain('V[c] = 1');
  await expect.poll(lab.step).toBe(before);
  expect(await page.getByRole('textbox', { name: 'main.asm' }).innerText()).not.toContain('oops');
});

test('a reload keeps the step, the machine and the way back to the project', async () => {
  const app = await openApp();
  const { page } = app;
  const lab = labPage(page);
  await start(app, 'The algorithm');
  await goToStep(page, 'The first call');
  await expect.poll(() => markedLine(page)).toContain('V[c] = 1');
  await page.keyboard.press('F8');
  await expect.poll(() => markedLine(page)).toContain('Connect(M, c, n)');

  await page.reload();
  expect(await titleOf(page)).toBe('The first call');
  await expect.poll(() => markedLine(page)).toContain('Connect(M, c, n)');
  await expect.poll(() => lab.pane('Registers').isVisible()).toBe(false);
  await panelOf(page).getByRole('button', { name: 'Close the walkthrough' }).click();
  await expect.poll(() => page.title()).toContain('Maze example');
});

test('questions are checked, and a wrong mask is explained', async () => {
  const app = await openApp();
  const { page } = app;
  await app.showView('Walkthroughs');
  await page.getByRole('button', { name: 'Memory as pixels' }).waitFor();
  expect(await app.accessibilityFaults()).toEqual([]);
  await start(app, 'A cell, a door and a mask');
  await goToStep(page, 'The right byte');
  const answer = panelOf(page).getByLabel('Your answer');
  await answer.fill('0xFFFF00FF');
  await answer.press('Enter');
  await expect.poll(() => verdictOf(page)).toMatch(/^Not yet\..*byte 1/);
  await answer.fill('FF00FFFF');
  await answer.press('Enter');
  await expect.poll(() => verdictOf(page)).toMatch(/^Right\./);
  expect(await app.accessibilityFaults()).toEqual([]);

  await page.keyboard.press('PageDown');
  await expect.poll(() => titleOf(page)).toBe('A door in the top wall');
  await app.command('First steps');
  await panelOf(page).waitFor({ state: 'detached' });
});

test('every shipped step fits a projector of 1366x768 in presenter mode, with a clicker alone', async () => {
  const app = await openApp();
  const { page } = app;
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.command('Presenter mode');
  await app.showView('Walkthroughs');
  const cards = page.getByRole('tabpanel', { name: 'Walkthroughs' }).getByRole('listitem');
  await expect.poll(() => cards.count()).toBe(9);
  const overflowing: string[] = [];
  for (const card of await cards.all()) {
    await card.click();
    const steps = panelOf(page).getByLabel('Go to step');
    await steps.waitFor();
    for (const [index, title] of (await steps.locator('option').allTextContents()).entries()) {
      await expect.poll(() => steps.inputValue()).toBe(String(index));
      const text = panelOf(page).getByRole('article');
      const overflows = () => text.evaluate(({ scrollHeight, clientHeight }) => scrollHeight > clientHeight);
      if (await overflows()) overflowing.push(title);
      if (await text.getByRole('form').count()) {
        await page.keyboard.press('PageDown');
        await expect.poll(() => verdictOf(page)).not.toBe('');
        if (await overflows()) overflowing.push(`The answer of ${title}`);
      }
      await page.keyboard.press('PageDown');
    }
    await panelOf(page).getByRole('button', { name: 'Finish' }).click();
  }
  expect(overflowing).toEqual([]);
  expect(await page.getByRole('alert').filter({ hasText: /./ }).allTextContents()).toEqual([]);
});

test("a lecturer's folder: mistakes by line, and text that stays text", async () => {
  const html = '<img src="picture.png" onerror="document.title = 1"> <script>document.title = 1</script>';
  const good = `${OPENING}## Hello\n\n${html} [notes](notes.html)\n\n${block('lab', 'run to add')}`;
  const path = writeWalkthrough(OPENING + step('run to ad'));
  const app = await openApp({ cwd: dirname(path) });
  const { page } = app;
  await app.showView('Walkthroughs');
  await app.choosingPath(dirname(path), () => page.getByRole('button', { name: 'Open a folder' }).click());
  await page.getByRole('button', { name: 'Counting' }).click();
  const dialog = page.getByRole('dialog', { name: 'The walkthrough has 1 mistake' });
  expect(await dialog.getByRole('listitem').innerText()).toBe('Line 9: The program has no label ad.');

  writeFileSync(path, good);
  await dialog.getByRole('button', { name: 'Read it again' }).click();
  const text = panelOf(page).getByRole('article');
  expect(await text.innerText()).toContain(`${html} notes (notes.html)`);
  expect(await text.locator('img, script, a').count()).toBe(0);
  expect(app.requests.filter((url) => /picture|notes/.test(url))).toEqual([]);

  const program = join(dirname(path), 'count.asm');
  await page.getByRole('textbox', { name: 'count.asm' }).click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type('| saved while it plays');
  await page.keyboard.press('ControlOrMeta+s');
  await expect.poll(() => readFileSync(program, 'utf8')).toContain('| saved while it plays');

  writeFileSync(path, good.replace('Hello', 'Changed'));
  await panelOf(page).getByRole('button', { name: 'Reload the walkthrough' }).click();
  await expect.poll(() => titleOf(page)).toBe('Changed');
});

test('every pane that a walkthrough can name exists', async () => {
  const panes = [...PANE_IDS, ...MAZE_VOCABULARY.panes, 'view data'];
  const opening = `# Panes\n${block('lab', 'program assignment sorting')}`;
  const path = writeWalkthrough(opening + panes.map((pane) => step(`spotlight pane ${pane}`)).join(''));
  const app = await openApp({ cwd: dirname(path) });
  await app.choosingPath(path, () => app.command('Open a walkthrough…'));
  for (const pane of panes) {
    await app.page.locator(`[data-pane="${pane}"].spotlit`).waitFor();
    await app.page.keyboard.press('PageDown');
  }
});
