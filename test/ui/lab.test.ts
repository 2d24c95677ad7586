import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { mazeProgramFiles, MODEL_SOLUTION } from '../support/maze';
import { mazeBytes, openDoors } from '../../src-main/maze/decode';
import { diagnose } from '../../src-main/maze/diagnosis';
import { DOORS, doorBetween, doorRectangle } from '../../src-main/maze/doors';
import { scratchFolder } from '../support/cli';
import { bytesInPicture, ENDLESS_LOOP, labPage } from './lab-page';
import { HOSTS, openApp } from './support';

const FIVE_PANES = ['Memory view', 'Visited bitmap', 'Registers', 'Stack', 'Mask calculator'];

describe.each(HOSTS)('in the %s host', (host) => {
  test('Run carves a perfect maze on screen, and the exports show the same', async () => {
    const cwd = scratchFolder();
    const app = await openApp({ host, cwd });
    const lab = labPage(app.page);
    await lab.ready();
    await expect.poll(async () => (await lab.bytesOnScreen())[64]).toBe(0xff);
    expect(openDoors(mazeBytes(await lab.bytesOnScreen()))).toEqual([]);

    await lab.setSpeed('flat out');
    await lab.button('Run').click();
    await lab.until('Halted');
    await expect.poll(async () => diagnose(mazeBytes(await lab.bytesOnScreen())).isPerfect).toBe(true);
    expect(await lab.textOf('Visited bitmap')).toContain('256 of 256 cells visited');

    const [png, gif] = [join(cwd, 'memory.png'), join(cwd, 'run.gif')];
    await app.choosingPath(png, () => app.command('Export the memory view as PNG…'));
    await app.page.getByText(/Saved .*memory.png/).waitFor();
    const exported = bytesInPicture(readFileSync(png), { scale: 4 });
    await app.page.mouse.move(0, 0);
    await expect.poll(lab.bytesOnScreen).toEqual(exported);
    await app.choosingPath(gif, () => app.command('Export the run as animated GIF…'));
    await app.page.getByText(/Saved .*run.gif/).waitFor();
    expect(new GifReader(readFileSync(gif)).numFrames()).toBeGreaterThan(200);

    await lab.setSpeed('slowest');
    await lab.button('Run').click();
    await lab.until('Running');
    expect(await lab.step()).toBeLessThan(1000);
  });

  test('Pause stops an endless loop, and the memory view shows what it stored', async () => {
    const { page } = await openApp({ host, path: scratchFolder({ 'main.asm': ENDLESS_LOOP }) });
    const lab = labPage(page);
    await lab.ready();
    await lab.setSpeed('flat out');
    await lab.button('Run').click();
    await expect.poll(lab.step).toBeGreaterThan(1_000_000);
    await lab.button('Pause').click();
    await lab.until('Paused');
    const stored = Math.floor(((await lab.step()) + 1) / 3) % 2 ** 32;
    await expect.poll(async () => Buffer.from(await lab.bytesOnScreen()).readUInt32LE(2048)).toBe(stored);
  });
});

test('the panes fit a small screen, link one selection, pass axe, and rest when idle', async () => {
  const app = await openApp({ path: scratchFolder(mazeProgramFiles()) });
  const { page } = app;
  const lab = labPage(page);
  await lab.ready();
  await lab.setSeed(42);
  for (let doors = 1; doors <= 3; doors++) {
    await lab.button('Next door').click();
    await expect.poll(() => lab.textOf('Memory view')).toContain(`${doors} of 255 doors open`);
  }

  for (const title of FIVE_PANES) {
    const box = (await lab.pane(title).boundingBox())!;
    expect([title, box.x + box.width <= 1366, box.y + box.height <= 768]).toEqual([title, true, true]);
  }
  const overflows = (element) =>
    element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth;
  expect(await lab.pane('Registers').getByRole('option').count()).toBe(32);
  expect(await lab.pane('Registers').getByRole('listbox').evaluate(overflows)).toBe(false);
  expect(await page.locator('.mask').evaluate(overflows)).toBe(false);
  expect(await page.getByRole('group', { name: 'Machine controls' }).evaluate(overflows)).toBe(false);
  expect(await lab.textOf('Stack')).toMatch(
    /SP \w+ next free word.*saved BP.*saved LP.*perfect_maze\(64, 8, 32, 2176, \d+\)/,
  );

  // The fourth line of the right wall of cell 35.
  await lab.pointAt(30, 13);
  await expect
    .poll(() => lab.textOf('Memory view'))
    .toContain('Maze word 88 Address 416 (0x01A0) Value 0xC0C0C0C0 Bit 30 = 1 Cell 35');
  expect(await lab.textOf('Visited bitmap')).toContain('Cell 35 is bit 3 of word 1');
  await lab
    .pane('Visited bitmap')
    .getByRole('application')
    .first()
    .click({ position: { x: 2, y: 2 } });
  await expect.poll(() => lab.textOf('Memory view')).toMatch(/Address 2176 .* Bit 0 = . Cell 0/);
  expect(await lab.register(4).getAttribute('class')).toContain('is-linked');
  expect(await lab.register(4).innerText()).toContain('visited__');
  await page.keyboard.press('ArrowDown');
  await expect.poll(() => lab.textOf('Memory view')).toContain('Cell 32');

  await lab.pane('Registers').getByRole('button', { name: 'dec' }).click();
  expect(await lab.register(4).innerText()).toContain('2176');
  expect(await app.accessibilityFaults()).toEqual([]);

  await page.keyboard.press('F1');
  await page.getByRole('option', { disabled: false }).locator('kbd').first().waitFor();
  const keys = await page.getByRole('option', { disabled: false }).locator('kbd').allInnerTexts();
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
  await page.keyboard.press('Escape');

  const refreshesAskedFor = () =>
    page.evaluate(async () => {
      const original = requestAnimationFrame;
      let count = 0;
      window.requestAnimationFrame = (callback) => (count++, original(callback));
      await new Promise((resolve) => setTimeout(resolve, 300));
      window.requestAnimationFrame = original;
      return count;
    });
  await expect.poll(refreshesAskedFor).toBe(0);
});

test('the mask calculator explains doors, free words and wrong answers', async () => {
  const { page } = await openApp();
  const lab = labPage(page);
  const calculator = lab.pane('Mask calculator');
  const text = () => lab.textOf('Mask calculator');
  await lab.ready();

  await lab.clickPixel(18, 10);
  await expect.poll(text).toContain('Mask 0xFFE1FFFF · byte 2 · top wall of cell 34');
  expect(await text()).toContain('64 320 72 352');
  await calculator
    .getByRole('img', { name: `after, as displayed: ${'1'.repeat(17)}0000${'1'.repeat(11)}` })
    .waitFor();
  await calculator.getByRole('button', { name: 'Assembly…' }).click();
  expect(await page.getByRole('dialog').innerText()).toContain('LONG(0xFFE1FFFF)');
  await page.keyboard.press('Escape');

  await lab.clickPixel(18, 2);
  await expect.poll(text).toContain('outer wall');
  await calculator.getByLabel('First cell').fill('31');
  await calculator.getByLabel('Second cell').fill('32');
  await expect.poll(text).toContain('does not wrap around');
  await calculator.getByLabel('Second cell').fill('');
  await expect.poll(text).toContain('Type both cells');
  expect(await text()).not.toContain('does not wrap around');

  await calculator.getByRole('button', { name: 'Free' }).click();
  await calculator.getByLabel('Word', { exact: true }).fill('0x12345678');
  await calculator.getByLabel('Mask', { exact: true }).fill('255');
  await expect.poll(text).toContain('Result: 0x00000078');
  await calculator
    .getByRole('application', { name: /^mask, as written/ })
    .getByTitle('Bit 3', { exact: true })
    .click();
  await expect.poll(text).toContain('Result: 0x00000070');

  await calculator.getByRole('button', { name: 'Practice' }).click();
  const [, cellA, cellB] = /cells (\d+) and (\d+)/.exec(await text())!;
  const { mask } = doorBetween(Number(cellA), Number(cellB));
  for (const [answer, response] of [
    [~mask, 'Not yet. That is the mask inverted'],
    [mask, 'Right.'],
  ]) {
    await calculator.getByLabel('Your mask').fill(`0x${(answer >>> 0).toString(16)}`);
    await page.keyboard.press('Enter');
    await expect.poll(text).toContain(response);
  }
  expect(await text()).toContain('0 of 1 right');
});

test('toggling doors paints cycles and cut-off cells, and a path can be shown', async () => {
  const { page } = await openApp({ path: scratchFolder(mazeProgramFiles()) });
  const lab = labPage(page);
  const text = () => lab.textOf('Memory view');
  const verdict = page.getByRole('button', { name: /^Verdict/ });
  async function pixelsColoured(...colour: number[]) {
    const { data } = PNG.sync.read(await lab.picture.screenshot());
    return data.filter(
      (_, index) => index % 4 === 0 && colour.every((value, channel) => data[index + channel] === value),
    ).length;
  }
  const [red, green, paleYellow] = [
    [0xb9, 0x25, 0x31],
    [0x16, 0x6e, 0x3f],
    [0xfd, 0xf2, 0xd7],
  ];
  const click = (door) => lab.clickPixel(doorRectangle(door).x, doorRectangle(door).y + 1);
  await lab.ready();
  await lab.setSeed(42);
  await lab.setSpeed('flat out');
  await lab.button('Run').click();
  await expect.poll(async () => diagnose(mazeBytes(await lab.bytesOnScreen())).isPerfect).toBe(true);
  const open = openDoors(mazeBytes(await lab.bytesOnScreen()));
  const closed = DOORS.find((door) => !open.includes(door));
  expect([await pixelsColoured(...red), await pixelsColoured(...green)]).toEqual([0, 0]);

  await page.getByRole('button', { name: 'Show a path' }).click();
  await lab.clickPixel(2, 6);
  await lab.clickPixel(10, 14);
  await expect.poll(text).toMatch(/The path from cell 0 to cell 33 crosses \d+ doors/);
  await expect.poll(() => pixelsColoured(...green)).toBeGreaterThan(50);

  await page.getByRole('button', { name: 'Toggle doors' }).click();
  await verdict.waitFor();
  await click(closed);
  await expect.poll(text).toContain('1 cycle');
  await page.getByText('Edited run').waitFor();
  expect(await verdict.count()).toBe(0);
  await expect.poll(() => pixelsColoured(...red)).toBeGreaterThan(50);
  await click(closed);
  await expect.poll(text).toContain('A perfect maze');
  await click(open[100]);
  await expect.poll(text).toMatch(/\d+ cut-off cell/);
  await expect.poll(() => pixelsColoured(...paleYellow)).toBeGreaterThan(20);

  await page.getByRole('button', { name: 'Inspect' }).click();
  await lab.clickPixel(3, 2);
  await page.keyboard.press('Shift+F2');
  await page.getByRole('dialog').getByRole('textbox').fill('0xFFFFFFF0');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Select nothing' }).click();
  await expect.poll(text).toContain('1 damaged byte');

  const before = await lab.picture.screenshot();
  await lab.picture.press('+');
  await lab.picture.press('Shift+ArrowRight');
  await lab.picture.blur();
  await expect.poll(async () => before.equals(await lab.picture.screenshot())).toBe(false);
  await lab.picture.press('0');
  await lab.pointAt(255, 127);
  await expect.poll(text).toContain('Word 1023 Address 4092');

  await page.getByRole('button', { name: 'Open this maze in the Studio' }).click();
  await page.getByRole('tab', { name: 'Studio', selected: true }).waitFor();
});

test('a run that rests at a breakpoint before its HALT has its cut-off cells painted', async () => {
  const files = mazeProgramFiles(MODEL_SOLUTION.replace('RIGHT_DOOR_BITS = 0xFF', 'RIGHT_DOOR_BITS = 0'));
  files['main.asm'] = files['main.asm'].replace('HALT()', '.breakpoint\nMOVE(R0, R0)\nHALT()');
  const { page } = await openApp({ path: scratchFolder(files) });
  const lab = labPage(page);
  await lab.ready();
  await lab.setSpeed('flat out');
  await lab.button('Run').click();
  await expect.poll(lab.notice).toContain('.breakpoint');
  await expect.poll(() => lab.textOf('Memory view')).toMatch(/\d+ cut-off cells/);
  await page.keyboard.press('Shift+F8');
  await expect.poll(() => lab.textOf('Memory view')).toContain('of 255 doors open');
});
