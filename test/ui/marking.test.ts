import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { disguised, submission, zip } from '../grading/archives';
import { model, STYLES } from '../grading/solutions';
import { scratchFolder } from '../support/cli';
import { openApp } from './support';

const DOWNLOAD = zip({
  'Ann Ada_11_assignsubmission_file/s100001_ADA_s100002_BO.zip': submission(STYLES.procedures),
  'Cal Cy_13_assignsubmission_file/s100003_CY_s100004_DI.zip': submission(
    model(['APPLY_MASK(R2, 6, R1)', '']),
  ),
  'Eve El_15_assignsubmission_file/project.zip': submission(disguised(STYLES.procedures)),
});

it('marks a class by keyboard, and loses nothing to a reload or a crash', async () => {
  const cwd = scratchFolder({ 'maze.zip': DOWNLOAD });
  const app = await openApp({ cwd });
  const { page } = app;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const mark = page.getByRole('status', { name: 'Mark', exact: true });
  const names = () =>
    page.getByRole('grid', { name: 'Submissions' }).locator('td:first-child').allTextContents();
  await app.showView('Grading');
  await app.choosingPath(join(cwd, 'maze.zip'), () => button('Grade a download…').click());
  await page.getByRole('row', { name: /ADA/ }).click();

  await page.keyboard.press('m');
  await page.getByRole('region', { name: 'Code' }).getByText('perfect_maze').first().waitFor();
  await page.keyboard.type('2,5\n9');
  await page.keyboard.press('ControlOrMeta+Enter');
  await page.getByText('Team 1 of 3').waitFor();
  await page.keyboard.press('Backspace');
  await page.keyboard.type('2\nClear, to the point.');
  await mark.getByText('19.5 / 20').waitFor();
  // After Escape, a letter is a command again, and no part of the comment.
  await page.keyboard.press('Escape');
  await page.locator('tr[aria-selected=true]:focus').waitFor();
  await page.keyboard.press('m');
  await page.keyboard.press('ControlOrMeta+Enter');
  await page.getByText('Team 2 of 3').waitFor();
  await page.keyboard.type('1');
  await page.locator('.error-line').waitFor();
  await mark.getByText('/ 18').waitFor();
  expect(await app.accessibilityFaults()).toEqual([]);

  await page.reload();
  await app.showView('Grading');
  await page.getByRole('row', { name: /Unclear/ }).click();
  await button('Compare').click();
  const comparison = page.getByRole('dialog', { name: '100% alike' });
  for (const side of [0, 1])
    await comparison.getByRole('region').nth(side).locator('.match-line').first().waitFor();
  await page.keyboard.press('Escape');
  await button('Say who the students are…').click();
  await page.getByLabel('Student 1').fill('s100005');
  await page.getByLabel('Student 2').fill('s100006');
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await names())[2].trim()).toBe('Eve El (s100005) and s100006');

  await button('Overview').click();
  await page.getByRole('region', { name: 'Tests passed' }).getByText('67%').first().waitFor();
  expect(await app.accessibilityFaults()).toEqual([]);
  await page
    .getByRole('button', { name: /^Open an example of/ })
    .first()
    .click();
  await page.locator('[aria-current=step]').first().waitFor();

  expect(app.errors).toEqual([]);
  await app.kill();
  expect(JSON.parse(readFileSync(join(cwd, 'maze.marks.json'), 'utf8')).teams).toMatchObject([
    { criteria: { Documentation: 2.5, Readability: 2 }, comment: 'Clear, to the point.' },
    { criteria: { Documentation: 1 } },
  ]);
  await page.close();
  app.errors.length = 0;
});
