import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { NodeFiles } from '../../src-main/platform/node/files';
import { readText } from '../../src-main/workspace/read-text';
import { canLink, scratchFolder } from '../support/cli';

// Windows has no such modes.
test.skipIf(process.platform === 'win32')(
  'a write keeps the mode and the link, and leaves nothing behind',
  () => {
    const folder = scratchFolder({ 'real.asm': 'old' });
    chmodSync(join(folder, 'real.asm'), 0o640);
    symlinkSync('real.asm', join(folder, 'link.asm'));
    new NodeFiles().write(join(folder, 'link.asm'), 'new');
    expect(readFileSync(join(folder, 'real.asm'), 'utf8')).toBe('new');
    expect(statSync(join(folder, 'real.asm')).mode & 0o777).toBe(0o640);
    expect(lstatSync(join(folder, 'link.asm')).isSymbolicLink()).toBe(true);
    expect(readdirSync(folder)).toEqual(['link.asm', 'real.asm']);
  },
);

test('reading refuses a folder and a huge file, and says why', () => {
  const folder = scratchFolder({ 'huge.asm': '' });
  truncateSync(join(folder, 'huge.asm'), 2 ** 25);
  expect(() => readText(new NodeFiles(), folder)).toThrow('it is a folder');
  expect(() => readText(new NodeFiles(), join(folder, 'huge.asm'))).toThrow('larger than 16 MB');
  expect(readText(new NodeFiles(), join(folder, 'absent.asm'))).toBeUndefined();
});

describe('confined paths', () => {
  function confined() {
    const outer = scratchFolder({ 'root/..a.asm': '', 'root-two/b.asm': '', 'secret.txt': '' });
    const root = join(outer, 'root');
    if (canLink()) {
      symlinkSync('../secret.txt', join(root, 'file-link'));
      symlinkSync('..', join(root, 'folder-link'));
      symlinkSync('../not-yet.txt', join(root, 'dangling'));
      symlinkSync('..a.asm', join(root, 'inner-link'));
    }
    return { root, files: new NodeFiles(root) };
  }

  test.each([
    '..',
    '../secret.txt',
    '../root-two/b.asm',
    ...(canLink()
      ? ['file-link', 'folder-link/secret.txt', 'folder-link/new/x', 'dangling', 'dangling/x']
      : []),
  ])('%s is refused', (path) =>
    expect(() => confined().files.resolve(path)).toThrow(/leads (outside|nowhere)/),
  );

  test('what stays inside is allowed, whether or not it exists', () => {
    const { root, files } = confined();
    expect(files.resolve(canLink() ? 'inner-link' : '..a.asm')).toBe(join(root, '..a.asm'));
    expect(files.resolve(join(root, 'new/deep/c.asm'))).toBe(join(root, 'new/deep/c.asm'));
  });
});
