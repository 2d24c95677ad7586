import { describe, expect, test } from 'vitest';
import { HOSTS, openApp } from './support';

describe.each(HOSTS)('%s', (host) => {
  test('the theme follows the system until one is chosen', async () => {
    const { page, command } = await openApp({ host, colorScheme: 'dark' });
    const theme = () => page.locator('html').getAttribute('data-theme');
    expect(await page.title()).toBe('Maze example – Beta Lab');
    await expect.poll(theme).toBe('dark');
    await command('High contrast');
    await expect.poll(theme).toBe('contrast');
    await page.reload();
    await expect.poll(theme).toBe('contrast');
  });
});
