import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { mazeProgramFiles } from '../support/maze';
import { pdf, submission, teamName } from '../grading/archives';
import { model, onlyFrom, STYLES } from '../grading/solutions';
import { scratchFolder } from '../support/cli';
import { HOSTS, openApp } from './support';

const RARE_BUG = model(onlyFrom(137, 'ST(R1, 20)'));
const currentLine = (page) => page.locator('[aria-current=step]').first().textContent();

it.each(HOSTS)('follows the text with its verdict, and replays a finding (%s)', async (host) => {
  const app = await openApp({ host, path: scratchFolder(mazeProgramFiles(RARE_BUG)) });
  const { page } = app;
  await page.getByRole('button', { name: 'Verdict: Stray write' }).click();
  const pane = page.getByRole('region', { name: 'Check' });
  await pane.getByRole('heading', { name: 'Wrong in 1 of 256 runs' }).waitFor();
  expect(await app.accessibilityFaults()).toEqual([]);

  await pane.getByRole('button', { name: /Replay to step/ }).click();
  await pane.getByText('start cell 137', { exact: true }).waitFor();
  await expect.poll(() => currentLine(page)).toContain('ST(R1, 20)');

  await page.locator('[aria-current=step]').first().click();
  await page.keyboard.press('Home');
  await page.keyboard.type('| ');
  await pane.getByRole('heading', { name: 'A perfect maze in all 256 runs' }).waitFor();
  await page.getByRole('button', { name: 'Verdict: Perfect' }).waitFor();
});

it('packs the ZIP once the student numbers are right', async () => {
  const folder = scratchFolder(mazeProgramFiles());
  const app = await openApp({ path: folder });
  await app.command('Pack the ZIP to hand in…');
  const dialog = app.page.getByRole('dialog', { name: 'Pack the ZIP to hand in' });
  for (const [index, text] of ['s123456', 'Dupont', '65432', 'Martin'].entries())
    await dialog.getByRole('textbox').nth(index).fill(text);
  await dialog.getByText('"65432" is not a student number').waitFor();
  expect(await dialog.getByRole('button', { name: 'Write the ZIP' }).isDisabled()).toBe(true);
  expect(await app.accessibilityFaults()).toEqual([]);

  await dialog.getByLabel('Student 2: number').fill('654321');
  await dialog.getByText('To add report.pdf').waitFor();
  writeFileSync(join(folder, 'report.pdf'), await pdf(3));
  await dialog.getByRole('alert').getByText('3 pages').waitFor();
  expect(await dialog.getByRole('button', { name: 'Write the ZIP' }).isDisabled()).toBe(true);
  writeFileSync(join(folder, 'report.pdf'), await pdf(2));
  await dialog.getByRole('alert').waitFor({ state: 'detached' });
  await dialog.getByText('It holds perfect_maze.asm and report.pdf').waitFor();
  await dialog.getByRole('button', { name: 'Write the ZIP' }).click();
  await app.page.getByText('passes the check').waitFor();
  expect(existsSync(join(folder, 's123456_DUPONT_s654321_MARTIN.zip'))).toBe(true);
});

it.each(HOSTS)(
  'grades a class, sorts and filters it, and opens a submission at its fault (%s)',
  async (host) => {
    const [good, rare, slow, damaged] = [teamName(0), teamName(1, 'ÉLAN'), teamName(2), teamName(3)];
    const cwd = scratchFolder({
      [`class/${good}`]: submission(STYLES.registers),
      [`class/${rare}`]: submission(RARE_BUG),
      [`class/${slow}`]: submission(STYLES.procedures),
      [`class/${damaged}`]: 'PK',
      'reports/grades.csv': 'from last week',
    });
    const app = await openApp({ host, cwd });
    const { page } = app;
    await app.showView('Grading');
    await app.choosingPath(join(cwd, 'class'), () =>
      page.getByRole('button', { name: 'Grade a folder…' }).click(),
    );
    const names = () =>
      page.getByRole('grid', { name: 'Submissions' }).locator('td:first-child').allTextContents();
    await expect.poll(names).toEqual([good, rare, slow, damaged]);
    expect(await app.accessibilityFaults()).toEqual([]);

    await page.getByRole('button', { name: 'Instructions' }).click();
    await page.getByRole('button', { name: 'Passed 2' }).click();
    await expect.poll(names).toEqual([slow, good]);

    await app.answering('Replace', () =>
      app.choosingPath(join(cwd, 'reports'), () =>
        page.getByRole('button', { name: 'Save reports…' }).click(),
      ),
    );
    await expect
      .poll(() => readdirSync(join(cwd, 'reports')))
      .toEqual(expect.arrayContaining(['feedback', 'grades.csv', 'grades.xlsx', 'index.html']));

    await page.getByRole('button', { name: 'All 4' }).click();
    await page.getByRole('searchbox').fill('elan');
    await expect.poll(names).toEqual([rare]);
    await page.getByRole('region', { name: 'Selected submission' }).getByText('ST(R1, 20)').waitFor();
    await page.getByText('start cell 137').first().waitFor();
    await page.getByRole('button', { name: /^Replay/ }).click();
    await expect.poll(() => currentLine(page)).toContain('ST(R1, 20)');
  },
);
