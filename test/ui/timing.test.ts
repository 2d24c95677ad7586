import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, scratchFolder } from '../support/cli';
import { labPage } from './lab-page';
import { openApp } from './support';

const HAZARDS = readFileSync(join(ROOT, 'assets/walkthroughs/hazards.asm'));

test('the pipeline steps by cycle both ways, explains a stall, and is practised and drawn', async () => {
  const app = await openApp({ path: scratchFolder({ 'main.asm': HAZARDS }) });
  const { page } = app;
  const lab = labPage(page);
  const pane = lab.pane('Pipeline');
  const column = () => pane.getByRole('img').first().getAttribute('aria-label');
  await lab.until('Ready');
  await lab.show('Pipeline');
  await expect.poll(column).toBe('Cycle 1: IF CMOVE(60, R1); RF empty; ALU empty; MEM empty; WB empty');

  for (let press = 0; press < 5; press++) await page.keyboard.press('F2');
  await expect.poll(column).toMatch(/^Cycle 6: IF SUBC.*; RF ADD\(.*; ALU NOP; MEM LD\(/);
  await pane.locator('.cell.stall').hover();
  await pane.getByText(/^Stall: ADD\(R0, R2, R0\) waits in RF for R2/).waitFor();
  await expect
    .poll(() => page.locator('.source-marked').allInnerTexts())
    .toEqual([expect.stringContaining('LD(R1'), expect.stringContaining('ADD(R0')]);
  expect(await app.accessibilityFaults()).toEqual([]);

  for (let press = 0; press < 2; press++) await page.keyboard.press('Shift+F2');
  await expect.poll(column).toMatch(/^Cycle 4: IF ADD\(.*; RF LD\(/);
  await expect.poll(lab.step).toBe(2);

  await pane.getByRole('button', { name: 'Practice' }).click();
  for (const [answers, remark] of [
    ['subc add ld addc cmove', 'Right. 1 of 1'],
    ['subc add add ld cmove', 'ALU holds NOP, not ADD. 1 of 2'],
  ]) {
    for (const [row, answer] of answers.split(' ').entries())
      await pane.getByRole('textbox').nth(row).fill(answer);
    await page.keyboard.press('Enter');
    await pane.getByRole('status').filter({ hasText: remark }).waitFor();
  }
  await pane.getByRole('button', { name: 'Practice' }).click();

  await page.keyboard.press('F2');
  await lab.show('Datapath');
  await lab.pane('Datapath').getByRole('button', { name: 'Pipelined' }).click();
  await lab.pane('Datapath').locator('[data-wire=bypass-WB-1]').waitFor({ state: 'attached' });
  await lab.pane('Datapath').getByText('R2 ← 0x10').waitFor();

  await lab.button('Run').click();
  await lab.until('Halted');
  await lab.show('Pipeline');
  await pane.getByRole('row', { name: 'Full bypassing 32 15 134 1.61' }).waitFor();

  // With an error, the earlier program must not move, and F2 goes to the problem.
  await lab.button('Reset').click();
  await page.getByRole('textbox', { name: 'main.asm' }).press('ControlOrMeta+End');
  await page.keyboard.insertText('nonsense\n');
  await pane.getByRole('button', { name: 'Next cycle', disabled: true }).waitFor();
  await page.keyboard.press('F2');
  await page.locator('.cm-diagnostic-error').waitFor();
});

test('the profile shows in the table, the source and the timeline, and follows time travel', async () => {
  const app = await openApp();
  const { page } = app;
  const lab = labPage(page);
  const pane = lab.pane('Profile');
  await lab.ready();
  await lab.show('Profile');
  await lab.setSpeed('flat out');
  await lab.button('Run').click();
  await lab.until('Halted');
  await pane.getByRole('row', { name: /^connect .* 255 / }).waitFor();
  await page.locator('.source-heat[title="2 instructions"]').first().waitFor();
  expect(await app.accessibilityFaults()).toEqual([]);

  await pane.getByRole('button', { name: 'Stalls' }).click();
  await pane.getByText(/ stalls in [\d,]+ instructions/).waitFor();

  const flame = page.getByRole('img', { name: 'Flame chart of visit__, connect' });
  const { width, height } = (await flame.boundingBox())!;
  await flame.click({ position: { x: width / 2, y: height - 5 } });
  await expect.poll(lab.step).toBeLessThan(100);
  await pane.getByRole('row', { name: /^visit__ .* 1 / }).waitFor();
});
