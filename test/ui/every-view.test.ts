import { expect, test } from 'vitest';
import { openApp } from './support';

/** Runs the example, and then shows each view and each tab within it. */
async function tour({ page, command, showView }, visit: (place: string) => Promise<void>) {
  await page.getByRole('region', { name: 'Memory view' }).waitFor();
  await command('Next door');
  await expect
    .poll(() => page.getByRole('status', { name: 'Machine', exact: true }).innerText())
    .toBe('Paused');
  const views = await page.getByRole('tablist', { name: 'Views' }).getByRole('tab').allInnerTexts();
  expect(views).toEqual(['Lab', 'Walkthroughs', 'Studio', 'Grading']);

  for (const view of views) {
    await showView(view);
    const panel = page.getByRole('tabpanel', { name: view, exact: true });
    await panel.getByRole('button').first().waitFor();
    await visit(view);
    const unseen = await panel
      .locator('[role=tab][aria-selected=false]:not([aria-label=Files] *)')
      .elementHandles();
    for (const tab of unseen) {
      await tab.dispatchEvent('pointerdown');
      await tab.dispatchEvent('click');
      await expect.poll(() => tab.getAttribute('aria-selected')).toBe('true');
      await page.waitForFunction(() => new Promise((resolve) => requestIdleCallback(resolve)));
      await visit(`${view}, ${await tab.innerText()}`);
    }
  }
}

test.each([
  ['browser', 'Light'],
  ['browser', 'High contrast'],
  ['electron', 'Dark'],
])('in the %s, %s: every view is offline and has no serious accessibility fault', async (host, theme) => {
  const app = await openApp({ host });
  await app.command(`Theme: ${theme}`);
  const faults = new Map<string, string>();
  await tour(app, async (place) => {
    for (const fault of await app.accessibilityFaults()) if (!faults.has(fault)) faults.set(fault, place);
  });
  expect([...faults].map(([fault, place]) => `${place}: ${fault}`)).toEqual([]);

  // A request that the policy blocks is logged as an error, which fails the test too.
  const home = new URL(app.page.url()).host;
  expect(app.requests.length).toBeGreaterThan(0);
  expect(app.requests.filter((url) => !/^(data|blob):/.test(url) && new URL(url).host !== home)).toEqual([]);
});
