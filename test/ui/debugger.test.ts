import { expect, test } from 'vitest';
import { doorBetween, doorRectangle } from '../../src-main/maze/doors';
import { scratchFolder } from '../support/cli';
import { labPage } from './lab-page';
import { openApp } from './support';

const COUNTER = `.include beta.uasm
    CMOVE(stack, SP)
loop:
    CALL(bump)
    CMPLTC(R0, 5, R2)
    BT(R2, loop)
    DIV(R0, R3, R4)
    HALT()
bump:
    LD(R31, count, R0)
    ADDC(R0, 1, R0)
    ST(R0, count, R31)
    RTN()
count: LONG(0)
stack: STORAGE(16)
`;

async function openProgram(source: string, data?: string) {
  const app = await openApp({ path: scratchFolder({ 'main.asm': source }), data });
  const lab = labPage(app.page);
  await lab.ready();
  return { app, page: app.page, lab };
}

test('keys step both ways, a fault explains itself, and an edit cures it', async () => {
  const { page, lab } = await openProgram(COUNTER);
  const moves = { F7: 1, F10: 6, 'Shift+F7': 5, 'Mod+F11': 4, 'Shift+F11': 6, F11: 7, 'Shift+F5': 0 };
  for (const [key, step] of Object.entries(moves)) {
    await page.keyboard.press(key.replace('Mod', 'ControlOrMeta'));
    await expect.poll(lab.step, { message: key }).toBe(step);
  }

  await page.keyboard.press('F5');
  await lab.until('Fault');
  expect(await lab.notice()).toMatch(/Division by zero.*main\.asm:7/s);

  await lab.register(3).dblclick();
  const dialog = page.getByRole('dialog', { name: 'Change R3' });
  await dialog.waitFor();
  await page.keyboard.type('R0 -\n');
  await dialog.getByRole('alert').filter({ hasText: '"R0 -"' }).waitFor();
  await page.keyboard.type(' 4\n');
  await lab.until('Paused');
  await lab.button('Step').click();
  await expect.poll(() => lab.register(4).locator('.is-changed').innerText()).toBe('00000005');

  await lab.register(2).click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Who wrote this?' }).click();
  await expect.poll(lab.notice).toContain('main.asm:5');

  await lab.show('Words');
  await lab.pane('Words').getByLabel('Go to').fill('count');
  await page.keyboard.press('Enter');
  await expect.poll(() => lab.textOf('Words')).toContain('count: 00000005');
  await page.getByRole('button', { name: 'Who wrote this?' }).click();
  await expect.poll(lab.notice).toContain('main.asm:12');
});

test('breakpoints, conditions and watchpoints pause a run in both directions', async () => {
  const { app, page, lab } = await openProgram(COUNTER);
  const pane = lab.pane('Breakpoints');
  await lab.show('Disassembly');
  await lab.pane('Disassembly').getByRole('option').filter({ hasText: 'CMPLTC' }).locator('.gutter').click();
  await lab.show('Breakpoints');
  await pane.getByLabel('Condition at line 5').fill('R0 == nothing');
  await page.keyboard.press('Enter');
  await expect.poll(() => pane.getByRole('status').first().innerText()).toContain('nothing');
  await pane.getByLabel('Condition at line 5').fill('R0 == 3');
  await page.keyboard.press('Enter');

  await lab.button('Run').click();
  await expect.poll(lab.notice).toContain('main.asm:5');
  expect(await lab.register(0).innerText()).toContain('00000003');
  const atBreakpoint = await lab.step();
  await lab
    .pane('Disassembly')
    .getByRole('option')
    .filter({ hasText: 'CMPLTC' })
    .getByLabel('Next instruction')
    .waitFor();

  await pane.getByLabel('Register or address to watch').fill('[count]');
  await page.keyboard.press('Enter');
  await pane.getByRole('button', { name: /^Stop watching/ }).waitFor();
  await lab.button('Run').click();
  await expect.poll(lab.notice).toContain('count');
  expect(await lab.register(0).innerText()).toContain('00000004');
  expect(await app.accessibilityFaults()).toEqual([]);

  await pane.getByRole('button', { name: /^Stop watching/ }).click();
  await app.command('Reverse continue');
  await expect.poll(lab.step).toBe(atBreakpoint);
});

test('a check that is switched off no longer pauses, also after a new start', async () => {
  const source = '.include beta.uasm\nstart: CMOVE(1, R1)\nST(R1, start, R31)\nHALT()\n';
  const data = scratchFolder();
  const first = await openProgram(source, data);
  await first.lab.button('Run').click();
  await expect.poll(first.lab.notice).toContain('main.asm:3');
  await first.lab.show('Breakpoints');
  await first.page.getByRole('checkbox', { name: 'A store overwrites code' }).uncheck();
  await first.lab.button('Reset').click();
  await first.lab.until('Ready');
  await first.app.close();

  const { lab } = await openProgram(source, data);
  await lab.button('Run').click();
  await lab.until('Halted');
});

test('every pane follows the timeline, and a pixel leads to the store that cleared it', async () => {
  const { page } = await openApp();
  const lab = labPage(page);
  const doorsOpen = async () => Number(/(\d+) of 255 doors/.exec(await lab.textOf('Memory view'))?.[1]);
  await lab.ready();
  await lab.setSeed(42);
  await lab.setSpeed('flat out');
  await lab.button('Run').click();
  await lab.until('Halted');
  const end = await lab.step();

  const { x, y, width } = (await lab.timeline.boundingBox())!;
  await page.mouse.move(x + 0.9 * width, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + 10, { steps: 5 });
  await expect.poll(async () => Math.abs((await lab.step()) / end - 0.5)).toBeLessThan(0.01);
  await page.mouse.up();
  await expect.poll(() => lab.textOf('Stack')).toContain('visit__(');
  await expect.poll(doorsOpen).toBeLessThan(255);
  expect(await lab.textOf('Visited bitmap')).not.toContain('256 of');

  await page.keyboard.press('Shift+F8');
  await expect.poll(lab.notice).toMatch(/cells \d+ and \d+/);
  const [, cellA, cellB] = /cells (\d+) and (\d+)/.exec(await lab.notice())!;
  const { x: doorX, y: doorY } = doorRectangle(doorBetween(Number(cellA), Number(cellB)));
  const justOpened = await lab.step();

  await lab.timeline.press('End');
  await lab.until('Halted');
  await lab.clickPixel(doorX, doorY + 1, { button: 'right' });
  await page.getByRole('menuitem', { name: 'Who wrote this?' }).click();
  await expect.poll(async () => Math.abs(justOpened - (await lab.step()))).toBeLessThan(30);
  expect(await lab.notice()).toContain('main.asm:');
});

test('Next pane goes once round the panes in front', async () => {
  const { page, lab } = await openProgram(COUNTER);
  await lab.register(1).click();
  for (const pane of ['stack', 'source', 'problems', 'memory', 'words', 'registers']) {
    await page.keyboard.press('ControlOrMeta+F6');
    await page.locator(`[data-pane^=${pane}]:focus-within`).waitFor();
  }
});
