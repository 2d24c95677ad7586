import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const ROOT = resolve(__dirname, '../..');
export const BETALAB = join(ROOT, 'out/main/betalab.js');

/** Runs the built command as a user would. */
export function betalab(args, { node = process.execPath, ...options } = {}) {
  const { status, stdout, stderr } = spawnSync(node, [BETALAB, ...args], {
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

/** A new folder by its real path, as the lab names it: macOS reaches it by a link, and Windows by a short name. */
export function temporaryFolder() {
  return realpathSync.native(mkdtempSync(join(tmpdir(), 'betalab-')));
}

/** Windows lets only some users make symbolic links. */
export function canLink() {
  const folder = temporaryFolder();
  try {
    symlinkSync('target', join(folder, 'link'));
    return true;
  } catch {
    return false;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A folder that holds `files` until the test ends. */
export function scratchFolder(files = {}) {
  const folder = temporaryFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
