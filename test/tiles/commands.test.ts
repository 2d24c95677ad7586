import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { generateMaze } from '../../src-main/tiles/generate';
import { decodeImage } from '../images/decoders';
import { BETALAB, betalab, scratchFolder } from '../support/cli';
import { bytesOf, FIRST_EXAMPLE } from './support';

const run = (line, options?) => betalab(line.split(' '), options);

test('maze prints the maze of its options, and nothing else', () => {
  const { status, bytes, stderr } = run('maze 21 9 --seed 7 --algorithm prim --style pipes --encoding cp866');
  const maze = generateMaze({ width: 21, height: 9, seed: 7, algorithm: 'prim' });
  expect({ status, bytes, stderr }).toEqual({
    status: 0,
    bytes: bytesOf(maze, { style: 'pipes', encoding: 'cp866' }),
    stderr: '',
  });
});

test.each(['maze', 'dungeon'])('%s tells the seed that it chose', (command) => {
  const { stdout, stderr } = run(`${command} 41 21`);
  expect(run(`${command} 41 21 --seed ${stderr.match(/^seed (\d+)\n$/)![1]}`).stdout).toBe(stdout);
});

test('--json gives statistics in place of the drawing, and -o an image at ten pixels a tile', async () => {
  const cwd = scratchFolder();
  const { json } = run('maze 21 9 --seed 7 --solve --json -o maze.PNG', { cwd });
  expect(json).toMatchObject({ width: 21, height: 9, seed: 7, rooms: 40, seconds: expect.any(Number) });
  const image = await decodeImage('png', readFileSync(join(cwd, 'maze.PNG')));
  expect([image.width, image.height]).toEqual([210, 90]);
  expect(image.colours.filter((colour) => colour === 0xe5484d)).toHaveLength(100 * json.solutionLength);
});

test.each([
  ['maze 20 9', /width must be an odd whole number from 3 to 20001, not 20. Try 19 or 21/],
  ['maze 9 -1', /height must be an odd whole number/],
  ['maze 9 wide', /not wide/],
  ['maze 9 9 --algorithm magic', /backtracker, prim/],
  ['maze 9 9 -o maze.gif', /must end in .txt, .bmp, .png or .svg/],
  ['maze 9 9 -o nowhere/maze.txt', /Can't write nowhere\/maze.txt: there is no such file or folder/],
  ['dungeon 3 3', /from 7 to 4001/],
  ['verify-maze absent.txt', /Can't read absent.txt/],
])('%s is bad usage, and writes nothing', (line, message) => {
  const cwd = scratchFolder();
  expect(run(line, { cwd })).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
  expect(readdirSync(cwd)).toEqual([]);
});

test('a closed pipe ends the output quietly', async () => {
  const child = spawn(process.execPath, [BETALAB, 'maze', '4001', '4001', '--seed', '1']);
  child.stdout.once('data', () => child.stdout.destroy());
  const [errors, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect({ errors, status }).toEqual({ errors: '', status: 0 });
});

test.skipIf(process.platform === 'win32')(
  'an interrupted export leaves the old file, and no other',
  async () => {
    const cwd = scratchFolder({ 'maze.png': 'old' });
    const child = spawn(process.execPath, [BETALAB, ...'maze 2001 2001 --scale 100 -o maze.png'.split(' ')], {
      cwd,
    });
    await expect.poll(() => readdirSync(cwd), { timeout: 20_000 }).toHaveLength(2);
    child.kill('SIGINT');
    await once(child, 'exit');
    expect(readdirSync(cwd)).toEqual(['maze.png']);
    expect(readFileSync(join(cwd, 'maze.png'), 'utf8')).toBe('old');
  },
);

test('verify-maze exits with 0 or 1, and points at the fault', () => {
  const good = FIRST_EXAMPLE.join('\n');
  const cwd = scratchFolder({ 'bad.txt': `\n${good.replace('#     #', '# #   #')}` });
  expect(run('verify-maze -', { input: good })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('7×5'),
  });
  expect(run('verify-maze bad.txt', { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('bad.txt:5:2: error: Property 6'),
  });
  expect(run('verify-maze bad.txt --json', { cwd })).toMatchObject({
    status: 1,
    json: { valid: false, findings: [{ property: 6, line: 5, column: 2 }] },
  });
});
