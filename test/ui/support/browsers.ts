import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

export const ELECTRON_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

function findOnPath(...names: string[]): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
}

/** Undefined where there is none. */
export const FIREFOX = process.env.FIREFOX ?? findOnPath('firefox-esr', 'firefox');

/** Chromium from `CHROMIUM` or the PATH, or else an installed Chrome. */
export function launchChromium() {
  const executablePath = process.env.CHROMIUM ?? findOnPath('chromium', 'chromium-browser');
  return chromium.launch({
    ...(executablePath ? { executablePath } : { channel: 'chrome' }),
    args: ['--disable-gpu', '--disable-quic'],
  });
}

/** The runtime that `.ci/run` unpacks if it is there, or else the project's own Electron. */
export function electronBinary(root: string): string {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH ?? join(homedir(), '.cache/electron-runtime');
  const binary = join(folder, 'electron');
  return existsSync(binary) ? binary : createRequire(join(root, 'package.json'))('electron');
}
