import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/cli';
import { labPage } from './lab-page';
import { openApp } from './support';

const step = (title, line) => `## ${title}\n\n\`\`\`lab\n${line}\n\`\`\`\n\n`;
const LECTURE = [
  '# Presenting\n\n```lab\nprogram talk.asm\n```\n\n',
  step('Two tabs of one group', 'enlarge source, disassembly'),
  step('Nothing enlarged', 'spotlight registers R1'),
  step('Far words', 'spotlight words 4000 to 4040'),
].join('');
const PROGRAM = `.include beta.uasm\n${'ADDC(R1, 1, R1)\n'.repeat(9)}HALT() | ${'a long remark '.repeat(12)}\n`;

test('a presenter’s audience sees what each step points at, large and whole', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'talk.asm'), PROGRAM);
  writeFileSync(join(cwd, 'talk.md'), LECTURE);
  const app = await openApp({ cwd });
  const { page } = app;
  const lab = labPage(page);
  const boxOf = async (locator) => (await locator.boundingBox())!;
  const source = lab.pane('Source');
  await lab.ready();
  await app.choosingPath(join(cwd, 'talk.md'), () => app.command('Open a walkthrough…'));

  await lab.pane('Disassembly').waitFor();
  const lastLine = source.locator('.cm-line', { hasText: 'HALT' });
  const itsNumber = source.locator('.cm-lineNumbers').getByText('11', { exact: true });
  await expect
    .poll(async () => Math.abs((await boxOf(lastLine)).y - (await boxOf(itsNumber)).y))
    .toBeLessThan(2);

  await page.keyboard.press('ControlOrMeta+Shift+L');
  const overflow = () => source.locator('.cm-scroller').evaluate((it) => it.scrollWidth - it.clientWidth);
  await expect.poll(overflow).toBe(0);

  await page.keyboard.press('PageDown');
  const typeSize = () => lab.register(1).evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
  await expect.poll(typeSize).toBeGreaterThan(15);
  expect((await page.locator('.dv-tab').allInnerTexts()).slice(0, 2)).toEqual(['Source', 'Disassembly']);

  await page.keyboard.press('PageDown');
  const spotlit = lab.pane('Words').locator('.is-spotlit');
  await expect.poll(() => spotlit.count()).toBe(11);
  const [list, last] = [await boxOf(lab.pane('Words')), await boxOf(spotlit.last())];
  expect(last.y + last.height).toBeLessThanOrEqual(list.y + list.height);

  await lab.pane('Words').getByLabel('Go to').fill('0x40004');
  await page.keyboard.press('Enter');
  await page.getByText('There is no address 0x40004: memory ends at 0x3FFFF.').waitFor();
  expect(await spotlit.count()).toBe(11);

  await app.command('Close the walkthrough');
  await app.showView('Lab');
  const width = async () => (await boxOf(lab.pane('Datapath'))).width;
  await lab.show('Datapath');
  await page.keyboard.press('Escape');
  await expect.poll(width).toBeLessThan(1000);
  await lab.show('Datapath');
  await expect.poll(width).toBe(1366);
  await page.getByRole('tab', { name: 'Datapath' }).dblclick();
  await page.keyboard.press('PageDown');
  await expect.poll(lab.step).toBe(1);
  expect(await width()).toBe(1366);

  await lab.show('Cache');
  await page.getByLabel('Ways', { exact: true }).selectOption('8');
  await page.getByLabel('Lines', { exact: true }).selectOption('2');
  expect(await page.getByLabel('Ways', { exact: true }).inputValue()).toBe('2');
});
