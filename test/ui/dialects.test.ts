import { expect, test } from 'vitest';
import { openEditor } from './editor-support';
import { labPage } from './lab-page';

const MAIN = `.include "/shared/bsim/beta.uasm"
.options tty
.tcheckoff "http://server.invalid" "Lab 1" 39584
/* Prints
   HALT() */
CMOVE('o' | 1, R0) WRCHAR()
CMOVE('x', R0) WRCHAR()
end: BR(end)
`;

test("a program in the browser's dialect is coloured, commented and checked off as such", async () => {
  const { page, editor, lines, goTo, tab, accessibilityFaults } = await openEditor({ 'main.asm': MAIN });
  const lab = labPage(page);
  const simulator = (title) => page.getByRole('button', { name: `Simulator: ${title}` });
  const colourOf = (text) =>
    editor
      .getByText(text)
      .first()
      .evaluate((element) => getComputedStyle(element).color);
  await simulator('MIT browser BSim').waitFor();
  expect(await colourOf('HALT() */')).toBe(await colourOf('/* Prints'));
  expect(await colourOf('WRCHAR')).not.toBe(await colourOf('/* Prints'));

  await lab.show('Check');
  const checkoff = page.getByRole('region', { name: 'Checkoff' });
  await checkoff.getByRole('button', { name: 'Run to the end' }).click();
  await checkoff.getByText('It ends with "ox"').waitFor();
  expect(await accessibilityFaults()).toEqual([]);

  await goTo(7);
  await page.keyboard.press('Control+/');
  await goTo(7, 'end');
  await page.keyboard.insertText("\nCMOVE('k', R0) WRCHAR()");
  await expect.poll(lines).toContain("// CMOVE('x', R0) WRCHAR()");
  await lab.show('Check');
  await checkoff.getByRole('button', { name: 'Run to the end' }).click();
  await lab.until('Halted');
  await lab.show('Check');
  await checkoff.getByText('Checkoff “Lab 1”: passed').waitFor();

  await simulator('MIT browser BSim').click();
  await page.getByRole('menuitemcheckbox', { name: 'MIT Java BSim' }).click();
  await simulator('MIT Java BSim').waitFor();
  expect((await lines())[0]).toBe('|; betalab simulator: mit-java');
  await page.getByText('because a comment in main.asm fixes').first().waitFor();
  await page.keyboard.press('Control+z');
  await simulator('MIT browser BSim').waitFor();
  await tab('beta.uasm').click();
  await expect.poll(async () => (await lines())[0]).toMatch(/^\/\/ beta\.uasm/);
});
