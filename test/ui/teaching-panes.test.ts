import { decode } from '@msgpack/msgpack';
import { expect, test } from 'vitest';
import { labPage } from './lab-page';
import { openApp } from './support';

test('the console takes keys and clicks as interrupts, and follows time travel', async () => {
  const app = await openApp();
  const { page } = app;
  const lab = labPage(page);
  const output = page.getByRole('log', { name: 'Console output' });
  await app.command('Interrupts and the console');
  await output.waitFor();
  await page.keyboard.press('F5');
  await expect.poll(() => output.textContent()).toContain('A full stop ends.\n');

  // The first click only brings the focus.
  await output.click({ position: { x: 100, y: 30 } });
  await output.click({ position: { x: 200, y: 60 } });
  await expect.poll(() => output.textContent()).toMatch(/\n\((199|200),(59|60)\)$/);
  await page.keyboard.type('héx');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Enter');
  await expect.poll(() => output.textContent()).toMatch(/\)hé\n$/);
  await app.command('Click in the console…');
  await page.getByLabel('Where: x, y').fill('3, 4');
  await page.keyboard.press('Enter');
  await expect.poll(() => output.textContent()).toMatch(/\(3,4\)$/);
  await page.getByLabel('Console keyboard').press('.');
  await lab.until('Halted');
  expect(await app.accessibilityFaults()).toEqual([]);

  await app.command('Reverse continue');
  await expect.poll(() => output.textContent()).toBe('');
});

test('the datapath shows each instruction, forward and back', async () => {
  const app = await openApp();
  const { page } = app;
  const lab = labPage(page);
  const pane = lab.pane('Datapath');
  const signals = () => pane.getByRole('img').getAttribute('aria-label');
  const isActive = async (wire) => (await pane.locator(`[data-wire="${wire}"]`).count()) > 0;
  await app.command('First steps');
  await lab.show('Datapath');
  await expect.poll(signals).toMatch(/BSEL 1, WDSEL 1.*ALUFN ADD/);

  for (const next of ['CMOVE(0, R2)', 'LD(R1, 0, R3)']) {
    await page.keyboard.press('F7');
    await pane.getByText(next).waitFor();
  }
  expect(await pane.innerText()).toContain('R3 gets 0xC');
  expect(await signals()).toContain('WDSEL 2');
  expect([await isActive('loaded word'), await isActive('ALU result')]).toEqual([true, false]);
  expect(await app.accessibilityFaults()).toEqual([]);

  await page.keyboard.press('Shift+F7');
  await expect.poll(signals).toContain('WDSEL 1');
  expect([await isActive('loaded word'), await isActive('ALU result')]).toEqual([false, true]);
});

test('the cache counts the run so far, follows its settings, and can be switched off', async () => {
  const app = await openApp();
  const { page } = app;
  const lab = labPage(page);
  const pane = lab.pane('Cache');
  const reads = async () =>
    (await pane.getByRole('row', { name: /^Reads/ }).innerText()).split(/\s+/).slice(1);
  await app.command('Rows, columns and the cache');
  await pane.getByText('The cache is off').waitFor();
  await page.keyboard.press('F5');
  await lab.until('Halted');

  // 5,284 instructions, the HALT and 1,024 loads read; with room for all, each line misses once.
  await pane.getByLabel('Cache on').check();
  await pane.getByLabel('Lines', { exact: true }).selectOption('4096');
  await expect.poll(reads).toEqual(['6,049', '260', '95.9%']);
  await pane.getByLabel('Words a line').selectOption('1');
  await pane.getByLabel('Ways').selectOption('All');
  await expect.poll(reads).toEqual(['5,270', '1,039', '83.5%']);
  await expect
    .poll(() => pane.getByRole('table', { name: 'Address split' }).innerText())
    .toMatch(/Tag\s*30 bits\s*Byte/);
  await expect.poll(() => pane.getByRole('listbox').innerText()).toContain('valid');
  expect(await app.accessibilityFaults()).toEqual([]);

  await pane.getByLabel('Cache on').uncheck();
  await pane.getByText('The cache is off').waitFor();
  expect(await page.getByRole('alert').filter({ hasText: /./ }).allTextContents()).toEqual([]);
});

test('hidden, the three panes ask main for nothing', async () => {
  const app = await openApp();
  const { page } = app;
  const lab = labPage(page);
  const asked = new Set();
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => asked.add(decode(payload).a?.[1])),
  );
  await page.reload();
  await app.command('Interrupts and the console');
  await page.getByRole('log').waitFor();
  await app.command('Simulate the cache');
  await lab.pane('Cache').getByRole('listbox').waitFor();
  await lab.show('Datapath');
  await lab.pane('Datapath').getByRole('img').waitFor();
  const ofPanes = () => ['consoleText', 'datapath', 'cache'].filter((name) => asked.has(name));
  expect(ofPanes()).toHaveLength(3);

  await lab.show('Memory view');
  await page.getByRole('button', { name: 'Enlarge Memory view' }).click();
  await page.getByRole('log').waitFor({ state: 'hidden' });
  asked.clear();
  await page.keyboard.press('F5');
  await lab.until('Running');
  await page.keyboard.press('F6');
  await lab.until('Paused');
  expect(asked).toContain('frame');
  expect(ofPanes()).toEqual([]);
});

test('the reference opens by key, and finds names and words', async () => {
  const app = await openApp();
  const { page } = app;
  const lab = labPage(page);
  const pane = lab.pane('Reference');
  const forms = () => pane.getByRole('term').allTextContents();
  await lab.pane('Memory view').waitFor();
  await page.keyboard.press('Shift+F1');
  await pane.getByRole('heading', { name: 'Directives' }).waitFor();
  expect(await app.accessibilityFaults()).toEqual([]);
  await page.keyboard.type('sra');
  await expect.poll(forms).toEqual(['SRA(Ra, Rb, Rc)', 'SRAC(Ra, constant, Rc)']);
  await pane.getByRole('searchbox').fill('random bits');
  await expect.poll(forms).toEqual(['RANDOM()']);
});
