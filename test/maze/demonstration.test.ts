import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DEMONSTRATION } from '../../src-main/maze/demonstration';
import { diagnose } from '../../src-main/maze/diagnosis';
import { MAZE_ADDRESS, MAZE_BYTES } from '../../src-main/maze/layout';
import { betalab, scratchFolder } from '../support/cli';

test.each([1, -7, 2027])('with seed %i, it draws a perfect maze and trips no check', (seed) => {
  const cwd = scratchFolder(DEMONSTRATION.files);
  const args = ['run', 'main.asm', '--checks', `--seed=${seed}`, '--memory', 'memory.bin', '--json'];
  expect(betalab(args, { cwd }).json).toMatchObject({ stop: 'halt', diagnostics: [] });
  const memory = readFileSync(join(cwd, 'memory.bin'));
  expect(diagnose(memory.subarray(MAZE_ADDRESS, MAZE_ADDRESS + MAZE_BYTES)).isPerfect).toBe(true);
});

test('handed in, even behind a procedure of the right name, it fails', () => {
  const { 'main.asm': main, 'tables.asm': tables } = DEMONSTRATION.files;
  const procedures = main.slice(main.indexOf('|; Opens a frame'), main.indexOf('|; A landmark'));
  const wrapper = 'perfect_maze: ENTER() LD(BP, -28, R0) PUSH(R0) CALL(visit__, 1) LEAVE()';
  const folder = scratchFolder({ 'perfect_maze.asm': `${procedures}\n${wrapper}\n${tables}` });
  const { passed, findings } = betalab(['check', folder, '--json']).json;
  expect(findings.map(({ code }) => code)).not.toContain('assembly');
  expect(passed).toBe(false);
});
