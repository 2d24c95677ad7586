// Playwright drives only its own build of Firefox, so this test uses Puppeteer.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { launch } from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { betalab, scratchFolder } from '../support/cli';
import { FIREFOX } from './support/browsers';
import { serveSite } from './support/site';

test.skipIf(!FIREFOX)(
  'in Firefox, a student types, gets a verdict, runs, goes offline and downloads',
  async () => {
    const [cwd, downloads] = [scratchFolder(), scratchFolder()];
    betalab(['template', 'a'], { cwd });
    betalab(['site', 'a', '-o', 'site'], { cwd });
    const server = await serveSite(join(cwd, 'site'));
    const browser = await launch({
      browser: 'firefox',
      executablePath: FIREFOX,
      defaultViewport: { width: 1366, height: 768 },
      timeout: 90_000,
      extraPrefsFirefox: {
        'network.captive-portal-service.enabled': false,
        'network.connectivity-service.enabled': false,
        'browser.download.folderList': 2,
        'browser.download.dir': downloads,
      },
    });
    onTestFinished(async () => {
      await browser.close();
      server.stop();
    });
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));
    const sees = (text) =>
      expect
        .poll(() => page.evaluate(() => document.body.innerText), { timeout: 60_000, interval: 250 })
        .toContain(text);

    await page.goto(server.url);
    await sees('of 5 points');
    await page.click('.cm-line');
    await page.keyboard.down('Control');
    await page.keyboard.press('a');
    await page.keyboard.up('Control');
    const answer = readFileSync(join(cwd, 'a/private/count.asm'), 'utf8');
    await page.evaluate((text) => document.execCommand('insertText', false, text), answer);
    await sees('5 of 5 points');
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));

    server.stop();
    await page.reload();
    await sees('5 of 5 points');
    await page.keyboard.press('F5');
    await sees('Halted');
    await page.click('[aria-label="Command palette"]');
    await page.type('dialog input', 'Download this project');
    await page.keyboard.press('Enter');
    await expect.poll(() => readdirSync(downloads)).toEqual(['Counting in an array.zip']);
    const downloaded = () =>
      strFromU8(unzipSync(readFileSync(join(downloads, 'Counting in an array.zip')))['count.asm']);
    await expect.poll(downloaded).toContain('count_next');
    expect(errors).toEqual([]);
  },
  240_000,
);
