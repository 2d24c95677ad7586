import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mazeProgramFiles } from '../support/maze';
import { openEditor } from './editor-support';
import { HOSTS } from './support';

const FILES = {
  'main.asm': '.include beta.uasm\n\tCALL(double)\n\tHALT()\n.include part.asm\n',
  'part.asm': '|; Doubles <b>R1</b>.\ndouble:\tADD(R1, R1, R1)\n\tRTN()\n',
};

test.each(HOSTS)('mistakes show as they are typed, and quick fixes mend them (%s)', async (host) => {
  const { page, editor, problems, tab, lines, goTo, accessibilityFaults } = await openEditor(FILES, { host });
  await problems.getByText('No problems').waitFor();
  await goTo(2, 'end');
  await page.keyboard.insertText('\n\tBR(duoble) ; back\n\tADD(R1, 4, R2)');

  await expect.poll(() => problems.getByRole('listitem').count()).toBe(3);
  expect(await editor.locator('.cm-lintRange').allTextContents()).toEqual(['duoble', ';', '4']);
  await tab('main.asm').getByRole('img', { name: 'has errors' }).waitFor();
  await tab('main.asm').getByRole('img', { name: 'unsaved' }).waitFor();
  expect(await accessibilityFaults()).toEqual([]);

  await page.keyboard.press('Alt+Enter');
  await expect.poll(lines).toContain('\tADDC(R1, 4, R2)');
  await editor.getByText('duoble').hover();
  await page.locator('.cm-tooltip').getByRole('button', { name: 'Write double' }).click();
  await tab('part.asm').click();
  await problems.getByRole('button', { name: 'Start the comment' }).click();
  await expect.poll(lines).toContain('\tBR(double) |; back');
  await problems.getByText('No problems').waitFor();
});

test.each(HOSTS)(
  'completion, signature help, hover and definitions know the whole program (%s)',
  async (host) => {
    const { page, editor, source, tab, lines, goTo } = await openEditor(FILES, { host });
    const { keyboard } = page;
    async function accept(name) {
      await page.getByRole('option', { name, selected: true }).waitFor();
      // CodeMirror ignores a key that comes too soon after the list opened to have been meant for it.
      await page.waitForTimeout(150);
      await keyboard.press('Enter');
    }

    await goTo(2, 'end');
    await keyboard.type('\nBN');
    await accept('BNE');
    await keyboard.type('R1, dou');
    await expect
      .poll(() => page.getByRole('tooltip').locator('strong').allTextContents())
      .toEqual(['label', 'label']);
    await accept('double');
    await keyboard.type(')');
    expect((await lines())[2]).toBe('\tBNE(R1, double)');

    await editor.getByText('BNE').hover();
    const help = page.locator('.source-help');
    await help.getByText('Branches if a register is not zero.').waitFor();
    await help.getByText('011110', { exact: true }).waitFor();
    await page.mouse.move(900, 400);

    await goTo(2, 9);
    await keyboard.press('Control+k');
    await help.getByText('Doubles <b>R1</b>.').waitFor();
    await keyboard.press('F12');
    await source.getByRole('textbox', { name: 'part.asm' }).waitFor();
    await expect.poll(() => page.evaluate(() => String(getSelection()))).toBe('double');
    await keyboard.press('Shift+F12');
    await source.getByRole('textbox', { name: 'main.asm' }).waitFor();

    await editor.getByText('HALT').click({ modifiers: ['Control'] });
    await source.getByRole('textbox', { name: 'beta.uasm' }).waitFor();
    await expect.poll(() => page.evaluate(() => String(getSelection()))).toBe('HALT');
    await keyboard.type('x');
    await page.getByText("can't be changed here").waitFor();
    expect((await lines()).join('\n')).toContain('.macro HALT()');
    expect(await tab('beta.uasm').getByRole('img', { name: 'unsaved' }).count()).toBe(0);
  },
);

test.each(HOSTS)(
  'each file keeps its own undo, also over a change by another editor; search replaces (%s)',
  async (host) => {
    const { page, source, folder, tab, lines, goTo } = await openEditor(FILES, { host });
    const firstLine = async () => (await lines())[0];
    await goTo(1, 'end');
    await page.keyboard.type(' | one');
    await tab('part.asm').click();
    writeFileSync(join(folder, 'part.asm'), `| new\n${FILES['part.asm']}`);
    await expect.poll(firstLine).toBe('| new');

    await page.keyboard.press('Control+f');
    await source.getByRole('textbox', { name: 'Find' }).pressSequentially('R1');
    await source.getByRole('textbox', { name: 'Replace' }).pressSequentially('R7');
    await source.getByRole('button', { name: 'replace all' }).click();
    expect(await lines()).toContain('double:\tADD(R7, R7, R7)');

    await tab('main.asm').click();
    await source.getByRole('textbox', { name: 'main.asm' }).press('Control+z');
    expect(await firstLine()).toBe('.include beta.uasm');
    await tab('main.asm').getByRole('img', { name: 'unsaved' }).waitFor({ state: 'detached' });
    await tab('part.asm').click();
    await source.getByRole('textbox', { name: 'part.asm' }).press('Control+z');
    await page.keyboard.press('Control+z');
    expect((await lines()).join('\n')).toBe(FILES['part.asm']);
  },
);

test.each(HOSTS)('the File menu exports the text as it stands (%s)', async (host) => {
  const { page, folder, goTo, command, choosingPath } = await openEditor({ 'main.asm': '1' }, { host });
  await goTo(1, 'end');
  await page.keyboard.type('0');
  await choosingPath(join(folder, 'rom.hex'), () => command('Logisim memory…'));
  await page.getByText('Exported to').waitFor();
  expect(readFileSync(join(folder, 'rom.hex'), 'utf8')).toBe('v2.0 raw\n a\n');
});

test.each(HOSTS)(
  'a parenthesis is closed for the student in code, but not in a comment (%s)',
  async (host) => {
    const { page, lines, goTo } = await openEditor({ 'main.asm': '.include beta.uasm\n' }, { host });
    await goTo(2);
    await page.keyboard.type('| (see\nHALT(');
    expect((await lines()).slice(1)).toEqual(['| (see', 'HALT()']);
  },
);

test('the source keeps its place behind another tab', async () => {
  const { page, source, editor } = await openEditor({ 'main.asm': '| a line\n'.repeat(200) });
  const scrolled = () => source.locator('.cm-scroller').evaluate(({ scrollTop }) => scrollTop);
  await editor.press('Control+End');
  await expect.poll(scrolled).toBeGreaterThan(2000);
  await page.getByRole('tab', { name: 'Disassembly' }).click();
  await editor.waitFor({ state: 'hidden' });
  await page.getByRole('tab', { name: 'Source' }).click();
  await expect.poll(scrolled).toBeGreaterThan(2000);
});

test("the model solution's lines fit the pane in the smallest window", async () => {
  const { source } = await openEditor(mazeProgramFiles());
  await source.getByText('A random perfect maze').waitFor();
  const overflow = source.locator('.cm-scroller').evaluate((box) => box.scrollWidth - box.clientWidth);
  expect(await overflow).toBe(0);
});
