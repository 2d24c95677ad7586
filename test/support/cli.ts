import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const ROOT = resolve(__dirname, '../..');
export const BETALAB = join(ROOT, 'out/main/betalab.js');

/** Runs the built command as a user would. */
export function betalab(args, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BETALAB, ...args], {
    maxBuffer: 2 ** 28,
    ...options,
  });
  return {
    status,
    bytes: stdout,
    stdout: stdout.toString(),
    stderr: stderr.toString(),
    get json() {
      return JSON.parse(stdout.toString());
    },
  };
}

/** A folder that holds `files` until the test ends. */
export function scratchFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'betalab-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
