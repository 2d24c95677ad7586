import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mazeProgramFiles } from '../support/maze';
import { scratchFolder } from '../support/cli';
import { openEditor } from './editor-support';
import { labPage } from './lab-page';
import { HOSTS, openApp } from './support';

const FILES = {
  'main.asm': `.include beta.uasm
loop:\tADDC(R1, 1, R1)
\tCMPLTC(R1, 9, R2)
\tBT(R2, loop)
\t.breakpoint
\tMOVE(R1, R3)
\tBR(finish)
.include part.asm
`,
  'part.asm': `${'| filler\n'.repeat(80)}finish:\tLD(R31, 1, R4)\n\tDIV(R1, R31, R5)\n`,
};

test.each(HOSTS)(
  'breakpoints follow edits, conditions hold, and stops show on their line (%s)',
  async (host) => {
    const { page, source, editor, problems, tab, goTo, lineNumber, currentLine } = await openEditor(FILES, {
      host,
    });
    const lab = labPage(page);
    const markers = () =>
      source.locator('.source-breakpoint').evaluateAll((all) => all.map(({ title }) => title));
    await expect.poll(markers).toEqual([expect.stringContaining('.breakpoint in the source')]);

    await lineNumber(3).click();
    await goTo(2);
    await page.keyboard.insertText('| two new\n| lines\n');
    await page.keyboard.press('F5');
    await lab.until('Paused');
    await expect.poll(currentLine).toEqual(['\tCMPLTC(R1, 9, R2)']);

    await lineNumber(5).click({ button: 'right' });
    const condition = page.getByRole('textbox', { name: 'Pause only when' });
    await condition.fill('R1 = 4');
    await condition.press('Enter');
    await page.getByRole('alert').getByText('Write ==').waitFor();
    await condition.fill('R1 == 4');
    await condition.press('Enter');
    await expect.poll(markers).toContain('Breakpoint when R1 == 4');
    await page.keyboard.press('F5');
    await expect.poll(lab.step).toBe(10);

    await page.keyboard.press('F5');
    await expect.poll(currentLine).toEqual(['\tMOVE(R1, R3)']);
    await goTo(9);
    await page.keyboard.press('Control+F10');
    await expect.poll(currentLine).toEqual(['\tBR(finish)']);

    await page.keyboard.press('F5');
    await lab.until('Fault');
    await expect.poll(currentLine).toEqual(['\tDIV(R1, R31, R5)']);
    await editor.locator('[aria-description^="Division by zero"]').waitFor();

    await lab.timeline.press('Home');
    await expect.poll(lab.step).toBe(0);
    await tab('main.asm').click();
    await problems.getByRole('button', { name: 'part.asm:81' }).click();
    await expect.poll(lab.step).toBe(29);
    await expect.poll(currentLine).toEqual(['finish:\tLD(R31, 1, R4)']);

    // A breakpoint goes with its line.
    await tab('main.asm').click();
    await goTo(5);
    await page.keyboard.press('Shift+ArrowDown');
    await page.keyboard.press('Delete');
    await expect.poll(markers).toHaveLength(1);
  },
);

test.each(HOSTS)('neither typing nor a whole run takes the student away from the file (%s)', async (host) => {
  const files = mazeProgramFiles();
  const { page, source, editor, tab } = await openEditor(files, { host });
  const lab = labPage(page);
  const scrollTop = () => source.locator('.cm-scroller').evaluate((scroller) => scroller.scrollTop);
  await lab.button('Step').click();
  await source.getByRole('textbox', { name: 'main.asm' }).waitFor();

  await tab('perfect_maze.asm').click();
  await editor.press('Control+End');
  await page.keyboard.type('\nLONG(1)');
  await lab.until('Ready');
  const typedAt = await scrollTop();
  expect(typedAt).toBeGreaterThan(1000);
  expect(await tab('perfect_maze.asm').getAttribute('aria-selected')).toBe('true');

  await lab.setSpeed('flat out');
  await lab.button('Run').click();
  await lab.until('Halted');
  expect(await tab('perfect_maze.asm').getAttribute('aria-selected')).toBe('true');
});

test("the checker's findings are underlined in the solution", async () => {
  const solution = '| Loses a register.\nperfect_maze:\n\tCMOVE(1, R9)\n\tRTN()\n';
  const { page, editor } = await openEditor({ ...mazeProgramFiles(), 'perfect_maze.asm': solution });
  await editor
    .locator('.cm-lintRange-error', { hasText: /CMOVE|RTN/ })
    .first()
    .hover();
  await page.locator('.cm-tooltip').getByText(/R9/).first().waitFor();
});

test.each(HOSTS)('breakpoints and watchpoints stay with their project (%s)', async (host) => {
  const [cwd, data] = [scratchFolder(), scratchFolder()];
  const folder = join(cwd, 'copy');
  const first = await openApp({ host, cwd, data });
  let { page } = first;
  let lab = labPage(page);
  async function expectKept(line) {
    await page.getByRole('tab', { name: /^Breakpoints/ }).click();
    await lab
      .pane('Breakpoints')
      .getByRole('checkbox', { name: `Pause at line ${line} of main.asm` })
      .waitFor();
    await lab.pane('Breakpoints').getByText('When R9 changes').waitFor();
  }

  const editor = page.getByRole('textbox', { name: 'main.asm' });
  await editor.press('ControlOrMeta+a');
  await page.keyboard.insertText('.include beta.uasm\nCMOVE(1, R1)\nCMOVE(2, R2)\nHALT()\nCMOVE(3, R3)');
  await page.keyboard.press('F9');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Alt+ArrowDown');
  await page.getByRole('tab', { name: /^Breakpoints/ }).click();
  await lab
    .pane('Breakpoints')
    .getByRole('textbox', { name: /to watch/ })
    .fill('R9');
  await page.keyboard.press('Enter');
  await expectKept(4);

  await first.choosingPath(folder, () => page.keyboard.press('ControlOrMeta+S'));
  await expect.poll(() => page.title()).toBe('copy – Beta Lab');
  await expectKept(4);
  await page.reload();
  await lab.ready();
  await expectKept(4);
  const file = join(folder, 'main.asm');
  writeFileSync(file, `| one\n${readFileSync(file, 'utf8')}`);
  await expectKept(5);

  await first.showView('Walkthroughs');
  await page
    .getByRole('button', { name: /recursion/i })
    .first()
    .click();
  await expect.poll(() => page.title()).not.toBe('copy – Beta Lab');
  await page.getByRole('button', { name: 'Close the walkthrough' }).click();
  await expect.poll(() => page.title()).toBe('copy – Beta Lab');
  await first.showView('Lab');
  await expectKept(5);

  await first.close();
  writeFileSync(file, `| two\n${readFileSync(file, 'utf8')}`);
  ({ page } = await openApp({ host, path: folder, data }));
  lab = labPage(page);
  await lab.ready();
  await expectKept(6);
  await page.keyboard.press('F5');
  await expect.poll(() => page.locator('[aria-current=step]').allTextContents()).toContain('CMOVE(3, R3)');
});
