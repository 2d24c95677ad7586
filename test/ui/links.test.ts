import { expect, test } from 'vitest';
import { scratchFolder } from '../support/cli';
import { ENDLESS_LOOP, labPage } from './lab-page';
import { openApp } from './support';

test('a link that the desktop app copies opens in a browser, with its breakpoint, and the manual explains it', async () => {
  const sender = await openApp({ host: 'electron', path: scratchFolder({ 'main.asm': ENDLESS_LOOP }) });
  await labPage(sender.page).until('Ready');
  await sender.page.getByRole('textbox', { name: 'main.asm' }).press('ControlOrMeta+End');
  await sender.page.keyboard.press('ArrowUp');
  await sender.page.keyboard.press('F9');
  await labPage(sender.page).button('Run').click();
  await expect.poll(labPage(sender.page).step).toBe(2);
  await sender.command('Copy a link to this moment');
  await sender.page.getByText('The link is copied').waitFor();
  const link = await sender.electron.evaluate(({ clipboard }) => clipboard.readText());

  const reader = await openApp();
  const { page } = reader;
  const address = page.url();
  await page.goto(address + link);
  await expect.poll(() => page.title()).toMatch(/^Link: /);
  await expect.poll(labPage(page).step).toBe(2);
  await page.locator('.source-breakpoint').waitFor();
  expect(page.url()).toBe(address);

  // A question about one project must not be answered for the next.
  await page.locator('.source-breakpoint').click({ button: 'right' });
  const question = page.getByRole('dialog', { name: /^Breakpoint on line/ });
  await question.waitFor();
  await page.goto(address + link);
  await question.waitFor({ state: 'detached' });

  await reader.command('Open a link…');
  await page.getByLabel('Paste the link').fill(link.slice(0, -3));
  await page.keyboard.press('Enter');
  await page.getByText('That link is damaged').waitFor();

  await reader.command('Manual');
  const manual = page.getByRole('dialog', { name: 'Manual' });
  await manual.getByRole('searchbox').fill('link moment');
  await page.keyboard.press('Enter');
  await expect
    .poll(() => manual.getByRole('article').evaluate(({ scrollTop }) => scrollTop))
    .toBeGreaterThan(0);
  expect(await reader.accessibilityFaults()).toEqual([]);
});
