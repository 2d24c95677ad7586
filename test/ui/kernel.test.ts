import { expect, test } from 'vitest';
import { labPage } from './lab-page';
import { openApp } from './support';

test('a kernel shows its mode, its segment, both addresses, and which process ran when', async () => {
  const app = await openApp();
  const { page } = app;
  const lab = labPage(page);
  const mode = () => page.getByRole('group', { name: 'Mode and segment' }).innerText();
  const running = () =>
    page.getByRole('list', { name: 'Processes' }).locator('[aria-current=true]').innerText();
  await lab.ready();
  await app.command('A time-sharing kernel');
  await expect.poll(mode).toMatch(/Supervisor\s+No segment/);
  expect(await running()).toBe('Kernel');

  await page.keyboard.press('F5');
  await expect.poll(running).toBe('Counter');
  await page.keyboard.press('F6');
  await lab.until('Paused');
  await expect.poll(mode).toMatch(/User\s+Counter/);
  const base = parseInt(/base (0x\w+)/.exec(await mode())![1]);
  const [, virtual, physical] = /PC (\w+) physical (0x\w+) (?:again|store)/.exec(
    await lab.textOf('Registers'),
  )!;
  expect(parseInt(physical)).toBe(base + parseInt(virtual, 16));
  await lab.show('Disassembly');
  const next = lab
    .pane('Disassembly')
    .getByRole('option')
    .filter({ has: page.getByLabel('Next instruction') });
  await expect.poll(() => next.innerText()).toContain(`${virtual.slice(4)} Counter`);
  expect(await app.accessibilityFaults()).toEqual([]);

  await page.getByRole('img', { name: 'When each process ran' }).click({ position: { x: 1, y: 5 } });
  await expect.poll(running).toBe('Kernel');
});
