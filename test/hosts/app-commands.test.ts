import { spawn } from 'node:child_process';
import { chmodSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BETALAB, betalab, ROOT, scratchFolder } from '../support/cli';
import { firstLine, stop } from '../ui/support/processes';

test('new writes a project that assembles, and overwrites nothing', () => {
  const folder = join(scratchFolder(), 'mon labyrinthe é');
  expect(betalab(['new', folder]).status).toBe(0);
  expect(readdirSync(folder)).toEqual([
    'assignment.yaml',
    'beta.uasm',
    'handout.json',
    'main.asm',
    'perfect_maze.asm',
    'perfect_maze.c',
    'statement.md',
  ]);
  expect(betalab(['asm', join(folder, 'main.asm'), '--json']).json.diagnostics).toEqual([]);

  const started = scratchFolder({ 'perfect_maze.asm': 'my work' });
  expect(betalab(['new', started])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('left as it is'),
  });
  expect(readFileSync(join(started, 'perfect_maze.asm'), 'utf8')).toBe('my work');
  expect(betalab(['new', join(started, 'main.asm')]).status).toBe(2);
});

test('a misspelt command is not taken for a path', () => {
  expect(betalab(['sevre', 'work'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"betalab serve"'),
  });
});

describe.runIf(process.platform === 'linux')(
  'without a working Electron, the bare command says so in a line and serves',
  () => {
    const electron = { 'node_modules/electron/package.json': '{}' };

    test.each([
      ['no display', '', {}, 'no display'],
      ['no package', ':none', {}, 'is not installed'],
      [
        'a failed download',
        ':none',
        { ...electron, 'node_modules/electron/install.js': 'throw new Error("disk full")' },
        "can't be downloaded (Error: disk full",
      ],
      [
        'a binary that fails',
        ':none',
        {
          ...electron,
          'node_modules/electron/path.txt': 'electron',
          'node_modules/electron/dist/electron': '#!/bin/sh\necho no libgtk >&2; exit 127',
        },
        'no libgtk',
      ],
    ])('%s', async (_, DISPLAY, files, reason) => {
      const folder = scratchFolder(files);
      for (const name of Object.keys(files)) chmodSync(join(folder, name), 0o755);
      cpSync(join(ROOT, 'out'), join(folder, 'out'), { recursive: true });
      // With no PATH, no real browser can be opened.
      const env = { DISPLAY, BETALAB_DATA: join(folder, 'data'), PATH: folder };
      const child = spawn(process.execPath, ['out/main/betalab.js'], { cwd: folder, env });
      onTestFinished(() => stop(child));
      let explanation = '';
      child.stderr.on('data', (chunk) => (explanation += chunk));
      const url = await firstLine(child.stdout);
      await expect.poll(() => explanation).toContain('opens in your browser');
      expect(explanation).toContain(reason);
      expect((await fetch(url)).status).toBe(200);
    });
  },
);

test.runIf(process.platform === 'linux')(
  'the address on the command line of the browser works only once',
  async () => {
    const folder = scratchFolder({ 'xdg-open': '#!/bin/sh\necho "$1" > opened\n' });
    chmodSync(join(folder, 'xdg-open'), 0o755);
    const env = { BETALAB_DATA: join(folder, 'data'), PATH: folder };
    const child = spawn(process.execPath, [BETALAB, 'serve'], { cwd: folder, env });
    onTestFinished(() => stop(child));
    const url = await firstLine(child.stdout);
    const opened = () => readFileSync(join(folder, 'opened'), 'utf8').trim();
    await expect.poll(opened, { timeout: 20_000 }).toContain('http');
    expect(await fetch(opened())).toMatchObject({ status: 200, url });
    expect((await fetch(opened())).status).toBe(403);
  },
);
