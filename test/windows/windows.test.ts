// Drives the built command on Node's Windows build. WINDOWS_NODE names a program that runs it, such as under Wine.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { beforeAll, expect, test } from 'vitest';
import { betalab, ROOT, scratchFolder } from '../support/cli';
import { labPage } from '../ui/lab-page';
import { openApp } from '../ui/support';

const node = process.env.WINDOWS_NODE ?? process.execPath;
const SOLUTION = readFileSync(join(ROOT, 'test/fixtures/solutions/procedures.asm'), 'utf8');
const asNotepadSaves = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
const onWindows = (cwd, ...args) => betalab(args, { cwd, node });

beforeAll(() => {
  expect(spawnSync(node, ['-p', 'process.platform'], { encoding: 'utf8' }).stdout.trim()).toBe('win32');
}, 600_000);

test('a project is created, run, checked, packed and graded, with the same results as here', () => {
  const cwd = scratchFolder();
  const succeed = (...args) => {
    const result = onWindows(cwd, ...args);
    expect(result.status, result.stderr).toBe(0);
    return result;
  };
  succeed('new', 'mes travaux\\été');
  writeFileSync(join(cwd, 'mes travaux/été/perfect_maze.asm'), asNotepadSaves(SOLUTION));

  const run = ['--seed', '5', '--json'];
  const there = succeed('run', 'mes travaux\\été\\main.asm', ...run, '--png', 'maze.png').json;
  const here = betalab(['run', 'mes travaux/été/main.asm', ...run], { cwd }).json;
  expect({ ...there, seconds: 0 }).toEqual({ ...here, seconds: 0 });
  expect(PNG.sync.read(readFileSync(join(cwd, 'maze.png'))).width).toBeGreaterThanOrEqual(256);

  expect(succeed('check', 'mes travaux\\été', '--json').json.passed).toBe(true);
  succeed(
    'pack',
    'mes travaux\\été',
    '--student',
    's123456:Ada',
    '--student',
    's654321:Bo',
    '--out',
    'class',
  );
  expect(readdirSync(join(cwd, 'class'))).toEqual(['s123456_ADA_s654321_BO.zip']);
  succeed('grade', 'class', '--out', 'marks');
  const { submissions } = JSON.parse(readFileSync(join(cwd, 'marks/grades.json'), 'utf8'));
  expect(submissions).toMatchObject([{ status: 'passed' }]);
});

test('a name in another case is the same file', () => {
  const cwd = scratchFolder({ 'Perfect_Maze.asm': SOLUTION, 'Loop.asm': '.include BETA.uasm\nHALT()\n' });
  expect(onWindows(cwd, 'run', 'Perfect_Maze.asm', '--json').json).toMatchObject({
    stop: 'halt',
    diagnostics: [],
  });
  expect(onWindows(cwd, 'asm', 'Loop.asm', '-o', 'LOOP.ASM').status).toBe(2);
  expect(readFileSync(join(cwd, 'Loop.asm'), 'utf8')).toContain('HALT');
});

test('a maze is written to a file, over an older one, and verified', () => {
  const cwd = scratchFolder();
  for (const seed of ['1', '2']) {
    expect(onWindows(cwd, 'maze', '21', '11', '--seed', seed, '-o', 'maze.txt').status).toBe(0);
  }
  expect(readFileSync(join(cwd, 'maze.txt'), 'utf8')).toBe(
    betalab(['maze', '21', '11', '--seed', '2']).stdout,
  );
  expect(onWindows(cwd, 'verify-maze', 'maze.txt').status).toBe(0);
  expect(readdirSync(cwd)).toEqual(['maze.txt']);
});

test('serve opens a solution, checks it, runs it, saves it and follows another editor', async () => {
  const path = scratchFolder({ 'Perfect_Maze.asm': asNotepadSaves(SOLUTION) });
  const file = join(path, 'Perfect_Maze.asm');
  const { page } = await openApp({ path: '.', cwd: path, node });
  const lab = labPage(page);
  await page.getByRole('button', { name: /^Verdict: Perfect/ }).waitFor();
  await lab.setSpeed('flat out');
  await lab.button('Run').click();
  await lab.until('Halted');

  await page.getByRole('tab', { name: /^perfect_maze\.asm/i }).click();
  const editor = page.getByRole('textbox', { name: /^perfect_maze\.asm/i });
  await editor.press('ControlOrMeta+Home');
  await page.keyboard.insertText('| déjà\n');
  await page.keyboard.press('ControlOrMeta+S');
  await expect.poll(() => readFileSync(file, 'utf8')).toBe(asNotepadSaves(`| déjà\n${SOLUTION}`));
  expect(readdirSync(path)).toEqual(['Perfect_Maze.asm']);

  writeFileSync(file, asNotepadSaves(`| theirs\n${SOLUTION}`));
  await expect.poll(() => editor.innerText()).toMatch(/^\| theirs/);
});
