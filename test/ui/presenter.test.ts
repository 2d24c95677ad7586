import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/cli';
import { labPage } from './lab-page';
import { HOSTS, openApp } from './support';

test.each(HOSTS)(
  'presenter mode in the %s host has large type, a clicker and one-key enlarging',
  async (host) => {
    const { page } = await openApp({ host });
    const lab = labPage(page);
    const look = () =>
      page.evaluate(() => [
        document.documentElement.dataset.theme,
        parseFloat(getComputedStyle(document.documentElement).fontSize) >= 20,
      ]);
    await lab.ready();

    await page.keyboard.press('ControlOrMeta+Shift+L');
    await expect.poll(look).toEqual(['contrast', true]);
    if (host === 'browser') await page.waitForFunction(() => document.fullscreenElement !== null);
    for (const [key, doors] of [
      ['PageDown', 1],
      ['PageDown', 2],
      ['PageUp', 1],
    ]) {
      await page.keyboard.press(key);
      await expect.poll(() => lab.textOf('Memory view')).toContain(`${doors} of 255 doors open`);
    }

    await lab.show('Registers');
    await page.keyboard.press('F4');
    await expect.poll(() => lab.pane('Memory view').isVisible()).toBe(false);
    expect((await lab.pane('Registers').boundingBox())!.width).toBe(await page.evaluate(() => innerWidth));
    await page.keyboard.press('Escape');
    await lab.pane('Memory view').waitFor();
    await page.keyboard.press('Escape');
    await expect.poll(look).toEqual(['light', false]);
  },
);

test('presenter mode starts in any view, and gives the datapath and the cache room', async () => {
  const app = await openApp();
  const { page } = app;
  const lab = labPage(page);
  const share = async (title) => (await lab.pane(title).boundingBox())!.width / page.viewportSize()!.width;
  await app.showView('Studio');
  await page.getByRole('region', { name: 'Map' }).waitFor();
  await page.keyboard.press('ControlOrMeta+Shift+L');
  await page.locator('html[data-presenting]').waitFor();
  const topOf = async (name) => (await page.getByRole('button', { name, exact: true }).boundingBox())!.y;
  expect(await topOf('Export')).toBe(await topOf('Walk'));

  await app.showView('Lab');
  await lab.show('Datapath');
  await expect.poll(() => share('Datapath')).toBe(1);
  await lab.show('Cache');
  await lab.pane('Source').waitFor();
  await expect.poll(() => share('Cache')).toBeCloseTo(0.5, 1);
  await page.keyboard.press('Escape');
  await lab.show('Registers');
  await page.keyboard.press('F4');
  await expect.poll(() => share('Registers')).toBe(1);
  await page.keyboard.press('Escape');
  await lab.pane('Stack').waitFor();
});

test('panes can be resized and rearranged, stay so, and go back by one command', async () => {
  const data = scratchFolder();
  const first = await openApp({ data });
  let lab = labPage(first.page);
  const registersWidth = async () => Math.round((await lab.pane('Registers').boundingBox())!.width);
  await lab.ready();
  const { x, y } = (await lab.pane('Registers').boundingBox())!;
  const usualWidth = await registersWidth();

  await first.page.mouse.move(x, y + 100);
  await first.page.mouse.down();
  await first.page.mouse.move(x - 100, y + 100, { steps: 3 });
  await first.page.mouse.up();
  await first.page.getByRole('tab', { name: 'Words' }).dragTo(lab.pane('Stack'));
  await expect.poll(() => lab.pane('Stack').count()).toBe(0);
  const stored = () =>
    readdirSync(data)
      .filter((name) => name.endsWith('.json'))
      .map((name) => readFileSync(join(data, name), 'utf8'))
      .join();
  await expect.poll(stored).toMatch(/"stack",\s*"words"/);
  await first.close();

  const second = await openApp({ data });
  lab = labPage(second.page);
  await lab.ready();
  expect(Math.abs((await registersWidth()) - usualWidth - 100)).toBeLessThan(4);
  await lab.pane('Words').waitFor();
  await second.command('Restore the default layout');
  await expect.poll(registersWidth).toBe(usualWidth);

  const shares = () =>
    Promise.all(
      ['Source', 'Memory view', 'Mask calculator', 'Stack'].map(async (title) => {
        const { width, height } = (await lab.pane(title).boundingBox())!;
        return [width / second.page.viewportSize()!.width, height / 1000];
      }),
    );
  const before = (await shares()).flat();
  await second.page.getByRole('button', { name: 'Enlarge Stack' }).click();
  await second.page.setViewportSize({ width: 1100, height: 768 });
  await second.page.getByRole('button', { name: 'Show all panes' }).click();
  await second.page.setViewportSize({ width: 1366, height: 768 });
  await expect
    .poll(async () => (await shares()).flat())
    .toEqual(before.map((share) => expect.closeTo(share, 1.7)));

  await lab.show('Registers');
  await second.command('Make it wider');
  await expect.poll(registersWidth).toBeGreaterThan(usualWidth + 50);
  await lab.button('Next door').click();
  await expect.poll(() => lab.textOf('Stack')).toContain('visit__(');
  await expect.poll(() => lab.textOf('Memory view')).toContain('1 of 255 doors open');
});
