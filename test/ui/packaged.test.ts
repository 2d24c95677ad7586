import { execFile, spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { MODEL_SOLUTION } from '../support/maze';
import { ROOT, scratchFolder } from '../support/cli';
import { leaksIn } from '../support/leaks';
import { ELECTRON_FLAGS, electronBinary } from './support/browsers';
import { startDisplay, stop } from './support/processes';

test.runIf(process.platform === 'linux')(
  'the unpacked Linux build opens a file, runs it and checks it',
  async () => {
    const folder = scratchFolder({ 'homework/perfect_maze.asm': MODEL_SOLUTION });
    const runtime = dirname(electronBinary(ROOT));
    const version = readFileSync(join(runtime, 'version'), 'utf8').trim();
    const config = parse(readFileSync(join(ROOT, 'electron-builder.yml'), 'utf8'));
    // The oldest Electron that the tests drive has no such fuse.
    delete config.electronFuses.grantFileProtocolExtraPrivileges;
    writeFileSync(join(folder, 'builder.json'), JSON.stringify(config));
    const settings = [
      `--config=${join(folder, 'builder.json')}`,
      `-c.electronDist=${runtime}`,
      `-c.electronVersion=${version}`,
      `-c.directories.output=${folder}`,
    ];
    await promisify(execFile)('npx', ['electron-builder', '--linux', 'dir', ...settings], { cwd: ROOT });

    expect(leaksIn(readFileSync(join(folder, 'linux-unpacked/resources/app.asar')))).toEqual([]);

    const display = await startDisplay();
    onTestFinished(display.stop);
    const app = spawn(
      join(folder, 'linux-unpacked/beta-lab'),
      [
        ...ELECTRON_FLAGS,
        '--remote-debugging-port=0',
        '--inspect-brk=0',
        join(folder, 'homework/perfect_maze.asm'),
      ],
      // Without the fuses, this variable or --inspect-brk would keep the window from opening.
      {
        env: {
          ...process.env,
          ...display.env,
          BETALAB_DATA: join(folder, 'data'),
          ELECTRON_RUN_AS_NODE: '1',
        },
      },
    );
    onTestFinished(() => stop(app));
    let endpoint;
    for await (const line of createInterface(app.stderr))
      if ((endpoint = /DevTools listening on (\S+)/.exec(line)?.[1])) break;
    app.stderr.resume();

    const browser = await chromium.connectOverCDP(endpoint, { noDefaults: true });
    onTestFinished(() => browser.close());
    const [context] = browser.contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await page.getByRole('button', { name: 'Next door' }).click();
    await page.getByText('1 of 255 doors open').waitFor();
    expect(await page.title()).toBe('homework – Beta Lab');

    // Checking runs on a worker thread, whose script lies inside the archive.
    await page.getByRole('banner').getByText('Perfect').waitFor();
  },
);
