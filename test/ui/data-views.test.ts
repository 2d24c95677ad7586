import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { ROOT, scratchFolder } from '../support/cli';
import { labPage } from './lab-page';
import { openApp } from './support';

/** Builds a heap of three blocks at the top of memory, frees two, and then spoils the free list and a size. */
const HEAP_PROGRAM = `.include beta.uasm
.macro BLOCK(n) SUBC(R26, 4 * n + 8, R26) CMOVE(n, R1) ST(R1, 4, R26)
.macro FREE() ST(R25, 0, R26) MOVE(R26, R25)
  CMOVE(4, R26) SHLC(R26, 16, R26)
  BLOCK(3) FREE() MOVE(R26, R2)
  BLOCK(5)
  BLOCK(1) FREE()
.breakpoint
  ST(R25, 0, R2)
.breakpoint
  CMOVE(-7, R1) ST(R1, 0, R2) ST(R1, 4, R2)
  HALT()
table: LONG(5) LONG(-3) LONG(9)
`;

const DRAWING = {
  'assignment.yaml': `version: 1
title: Two rows
main: main.asm
handIn: [draw.asm]
views:
  - { id: canvas, title: Canvas, kind: bitmap, at: canvas, width: 32, height: 2 }
  - { id: rows, kind: array, at: canvas, length: 2 }
tests:
  - name: Both rows
    steps: |
      call draw()
      check words(canvas, 2) is 1, 7
`,
  'statement.md': 'Draw two rows.\n',
  'main.asm':
    '.include beta.uasm\nCMOVE(stack, SP) CALL(draw) HALT()\n.include draw.asm\ncanvas: STORAGE(2)\nstack: STORAGE(64)\n',
  'draw.asm': 'draw: CMOVE(1, R0) ST(R0, canvas, R31)\n  CMOVE(9, R0) ST(R0, canvas + 4, R31)\n  RTN()\n',
  'talk.md': '# Talk\n\n```lab\nprogram assignment\n```\n\n## Large\n\n```lab\nenlarge view canvas\n```\n',
};

const tabsOf = (page) => page.locator('.dv-tab').allInnerTexts();

test('a student’s own views follow the run, survive broken structures, and stay with the project', async () => {
  const [path, data] = [scratchFolder({ 'main.asm': HEAP_PROGRAM }), scratchFolder()];
  const app = await openApp({ path, data });
  const { page } = app;
  const lab = labPage(page);
  await lab.ready();
  expect(await tabsOf(page)).not.toContain('Visited bitmap');
  await lab.pane('Words').waitFor();

  const dialog = page.getByRole('dialog');
  async function submit(kind: string, fields: Record<string, string>) {
    await dialog.getByRole('button', { name: kind }).click();
    for (const [label, text] of Object.entries(fields)) await dialog.getByLabel(label).fill(text);
    await dialog.getByLabel('Title').press('Enter');
  }
  async function add(kind: string, fields: Record<string, string>) {
    await page.keyboard.press('ControlOrMeta+Shift+E');
    await submit(kind, fields);
    await lab.pane(fields.Title).locator('canvas').waitFor();
  }

  await app.command('Add a view of data…');
  await submit('Array', { Address: 'tabel', Length: '1000000' });
  await dialog.getByText('There is no register or symbol named tabel.').waitFor();
  await submit('Array', { Address: 'table' });
  await expect.poll(() => lab.textOf('Array at table')).toContain('reaches past the end of memory');
  await page.getByRole('button', { name: 'Edit this view' }).click();
  await submit('Array', { Length: '3', Title: 'Table' });
  await lab.pane('Table').getByRole('application').press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => lab.textOf('Table')).toContain('[1] = -3');
  expect(await lab.pane('Words').locator('.is-subject').innerText()).toContain('FFFFFFFD');
  await page.getByRole('button', { name: 'Remove this view' }).click();

  await add('Heap', { 'Lowest block': 'R26', 'First free block': 'R25', Title: 'Blocks' });
  await expect.poll(() => lab.textOf('Blocks')).toContain('not set up yet');
  await page.keyboard.press('F5');
  await expect.poll(() => lab.textOf('Blocks')).toMatch(/3 blocks.*5 words in use 4 words free/);
  await add('Linked list', { 'First record': 'R25', 'Words of a record': 'next, size', Title: 'Free' });
  await expect.poll(() => lab.textOf('Free')).toContain('2 records');
  await page.keyboard.press('F5');
  await expect.poll(() => lab.textOf('Free')).toContain('The list loops back to 0x3FFC4.');
  await page.keyboard.press('F5');
  await expect.poll(() => lab.textOf('Free')).toContain('leads to 0xFFFFFFF9, which is outside memory');
  await lab.show('Blocks');
  await expect.poll(() => lab.textOf('Blocks')).toContain('The size of the block at 0x3FFEC does not fit');
  expect(await app.accessibilityFaults()).toEqual([]);

  await lab.pane('Blocks').getByRole('application').press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => lab.textOf('Blocks')).toContain('Free block 0x3FFC4: size = 1');
  await page.keyboard.press('ControlOrMeta+B');
  await page.locator('.status-bar').getByText('main.asm:7').waitFor();
  await expect.poll(() => lab.textOf('Blocks')).toContain('size = 0');

  await app.command('Show in the memory view');
  await expect.poll(() => lab.textOf('Memory view')).toContain('Address 262088 (0x3FFC8)');
  await lab.timeline.press('End');
  await expect.poll(async () => Buffer.from(await lab.bytesOnScreen()).readInt32LE(0xfec)).toBe(-7);

  await page.reload();
  await expect.poll(() => tabsOf(page)).toEqual(expect.arrayContaining(['Blocks', 'Free']));
  expect(await tabsOf(page)).not.toContain('Table');
});

test('an assignment opens with its views in sight, and they mark what a replayed test expected', async () => {
  const path = scratchFolder(DRAWING);
  const app = await openApp({ path });
  const { page } = app;
  const lab = labPage(page);
  for (const title of ['Source', 'Check', 'Canvas', 'rows']) await lab.pane(title).waitFor();
  await lab.pane('Check').getByText('draw.asm:2').first().waitFor();
  await page.keyboard.press('ControlOrMeta+F8');
  await expect.poll(() => lab.textOf('Canvas')).toContain('3 missing');
  await page.keyboard.press('F7');
  await expect.poll(() => lab.textOf('Canvas')).toContain('2 missing 1 extra');
  await expect.poll(() => lab.textOf('rows')).toContain('1 word not as expected');

  const { data } = PNG.sync.read(await lab.pane('Canvas').getByRole('application').screenshot());
  const colours = new Set(
    Array.from({ length: data.length / 4 }, (_, pixel) => data.readUIntBE(4 * pixel, 3)),
  );
  expect([0x3154cf, 0xb92531].filter((colour) => !colours.has(colour))).toEqual([]);
  await lab.pane('Canvas').getByRole('button', { name: '1 extra' }).click();
  await expect.poll(() => lab.textOf('Canvas')).toContain('(3, 1) = 1, expected 0');

  await app.choosingPath(join(path, 'talk.md'), () => app.command('Open a walkthrough…'));
  await expect.poll(() => lab.pane('Source').isVisible()).toBe(false);
  await expect.poll(() => lab.textOf('Canvas')).toContain('32 × 2 pixels');
});

test('a layout that 0.1.0 stored is the maze’s, and each kind of program keeps its own', async () => {
  const data = scratchFolder();
  copyFileSync(join(ROOT, 'test/fixtures/settings-0.1.0.json'), join(data, 'settings.json'));
  const app = await openApp({ data, size: { width: 1366, height: 768 } });
  const lab = labPage(app.page);
  const width = async () => Math.round((await lab.pane('Registers').boundingBox())?.width ?? 0);
  async function expectStoredLayout() {
    await expect.poll(width).toBe(434);
    for (const title of ['Console', 'Problems', 'Words', 'Visited bitmap']) await lab.pane(title).waitFor();
    expect(await tabsOf(app.page)).toEqual(expect.arrayContaining(['Datapath', 'Cache', 'Stack']));
  }
  await expectStoredLayout();

  await app.command('Rows, columns and the cache');
  await lab.pane('Cache').waitFor();
  await expect.poll(width).toBe(334);
  expect(await tabsOf(app.page)).not.toContain('Mask calculator');
  await app.page.getByTitle('Close Cache').click();
  await lab.show('Registers');
  await app.command('Make it wider');
  await expect.poll(width).toBe(394);

  await app.command('The maze');
  await expectStoredLayout();
  await app.command('Recursion');
  await expect.poll(width).toBe(394);
  expect(await tabsOf(app.page)).not.toContain('Cache');

  // The layout changes under the caret, and the typing goes on where it was.
  await lab.pane('Source').locator('.cm-content').click();
  await app.page.keyboard.press('ControlOrMeta+End');
  await app.page.keyboard.type('.options tty');
  await lab.pane('Console').waitFor();
  await app.page.keyboard.type(' | and on');
  expect(await lab.pane('Source').locator('.cm-line').last().innerText()).toBe('.options tty | and on');
  await expect.poll(() => readFileSync(join(data, 'settings.json'), 'utf8')).toContain('"program"');
});
