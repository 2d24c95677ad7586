import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RIGHT } from '../assignment/sorting-solutions';
import { changed, readFolder } from '../assignment/support';
import { scratchFolder } from '../support/cli';
import { labPage } from './lab-page';
import { HOSTS, openApp } from './support';

const DESCENDING = changed(RIGHT.insertion, 'CMPLT(R5, R6, R7)', 'CMPLT(R6, R5, R7)');

async function retype(page, file, text) {
  await page.getByRole('textbox', { name: file }).press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

test.each(HOSTS)('a student starts an assignment, debugs its tests and packs it (%s)', async (host) => {
  const cwd = scratchFolder();
  const folder = join(cwd, 'work');
  const app = await openApp({ host, cwd });
  const { page } = app;
  const lab = labPage(page);
  const [source, check] = [lab.pane('Source'), lab.pane('Check')];
  await app.choosingPath(folder, async () => {
    await source.getByRole('button', { name: 'Start an assignment…' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Sorting' }).click();
  });
  await lab
    .pane('Statement')
    .getByRole('heading', { name: /Sorting/ })
    .waitFor();

  await retype(page, 'sort.asm', DESCENDING);
  await page.getByRole('button', { name: 'Verdict: 0 / 12' }).click();
  await expect
    .poll(() => check.getByRole('definition').allTextContents())
    .toEqual([expect.stringContaining('5, 4, 3, 2, 1'), '1, 2, 3, 4, 5', '5, 4, 3, 2, 1']);
  expect(await check.getByRole('definition').last().locator('mark').allTextContents()).toEqual([...'5421']);
  await check.getByRole('button', { name: /Replay to step/ }).click();
  await source.getByText('Debugging A reversed array').waitFor();
  await expect.poll(lab.step).toBeGreaterThan(1);
  expect(await app.accessibilityFaults()).toEqual([]);

  await retype(page, 'sort.asm', RIGHT.insertion);
  await check.getByText('12 of 12 points').waitFor();
  await check.getByRole('button', { name: 'Debug Equal words' }).click();
  await source.getByText('Debugging Equal words').waitFor();
  await source.locator('.cm-focused').waitFor();
  await lab.until('Paused');
  await page.keyboard.press('F5');
  await expect.poll(lab.notice).toContain('The test ends here');
  await source.getByRole('button', { name: 'Back to main.asm' }).click();
  await lab.until('Ready');

  const dialog = page.getByRole('dialog', { name: 'Pack the ZIP to hand in' });
  const zip = join(folder, 'u42_WU.zip');
  await check.getByRole('button', { name: 'Pack…' }).click();
  await dialog.getByLabel('Student: number').fill('u42');
  await dialog.getByLabel('Student: family name').fill('Wu');
  await dialog.getByRole('button', { name: 'Write the ZIP' }).click();
  await expect.poll(() => existsSync(zip)).toBe(true);
  const passing = readFileSync(zip);

  // The dialog follows the folder while it is open.
  await app.command('Pack the ZIP to hand in…');
  await dialog.getByText('It holds sort.asm').waitFor();
  writeFileSync(join(folder, 'sort.asm'), DESCENDING);
  await dialog.getByText('The solution fails the check').waitFor();
  await dialog.getByRole('button', { name: 'Write the ZIP' }).click();
  await dialog.getByText('The ZIP that is there passes the check').waitFor();
  expect(readFileSync(zip)).toEqual(passing);
  await dialog.getByRole('button', { name: 'Replace it anyway' }).click();
  await expect.poll(() => readFileSync(zip)).not.toEqual(passing);
});

test('a lecturer edits the tests and the statement, and sees the reference run against them', async () => {
  const path = scratchFolder({
    ...Object.fromEntries(readFolder('assets/assignments/sorting')),
    'statement.md':
      '# Bars\n\n<script>x</script> ![Two bars](<my figure.svg>) ![Far](https://example.invalid/a.png)',
    'my figure.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"/>',
  });
  const app = await openApp({ path });
  const { page } = app;
  const lab = labPage(page);
  const [source, check, statement] = ['Source', 'Check', 'Statement'].map(lab.pane);
  await statement.getByText('<script>x</script>').waitFor();
  await expect
    .poll(() => statement.getByRole('img', { name: 'Two bars' }).evaluate((image) => image.naturalWidth))
    .toBe(40);
  await statement.getByText("is no picture in the assignment's folder").waitFor();
  expect(app.requests.filter((url) => url.includes('example.invalid'))).toEqual([]);

  await page.getByRole('button', { name: 'Verdict: 18 / 18' }).click();
  await check.getByText('hidden').first().waitFor();
  const tests = (steps) => `tests:\n  - name: Mine\n    steps: |\n      array a = 2, 1\n      ${steps}\n`;
  await source.getByRole('button', { name: 'Hidden tests' }).click();
  await retype(page, 'private/tests.yaml', tests('cal sort(a, 2)'));
  await check.getByText('private/tests.yaml:5').waitFor();
  expect(await source.locator('.cm-lintRange-error').allTextContents()).toEqual([
    expect.stringContaining('cal sort'),
  ]);
  await retype(page, 'private/tests.yaml', tests('call sort(a, 2)\n      check words(a, 2) is 2, 1'));
  await check.getByText('12 of 13 points').waitFor();
  await retype(page, 'private/tests.yaml', tests('call sort(a, 2)\n      check words(a, 2) is 1, 2'));
  await check.getByText('13 of 13 points').waitFor();
  await check.getByRole('button', { name: 'Edit Equal words' }).click();
  await source.getByRole('textbox', { name: 'assignment.yaml' }).waitFor();

  await source.getByRole('button', { name: 'Statement' }).click();
  await retype(page, 'statement.md', '# Rewritten');
  await statement.getByRole('heading', { name: 'Rewritten' }).waitFor();
});
