import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { assemble } from '../../src-main/beta/assembler/assemble';
import { Machine } from '../../src-main/beta/machine/machine';
import { mazeProgramFiles, STARTER_FILES } from '../support/maze';
import { chooseStarts } from '../../src-main/maze/judge/starts';
import { drawMaze, mazeBytes } from '../../src-main/maze/decode';
import { locateMaze } from '../../src-main/maze/layout';
import { scratchFolder } from '../support/cli';

const build = (files) => assemble('main.asm', (name) => files[name]);
const program = build(mazeProgramFiles()).program!;
const machine = new Machine(program, { seed: 0 });

/** The maze that a seed draws, as the memory view shows it. */
function picture(seed) {
  machine.reset(seed);
  expect(machine.run(1e6)).toBe('halt');
  const pixels = [...mazeBytes(machine.bytes)].map((byte) =>
    [0, 1, 2, 3, 4, 5, 6, 7].map((bit) => ' #'[(byte >> bit) & 1]).join(''),
  );
  return pixels.join('').match(/.{256}/g)!;
}

describe('main.asm', () => {
  it('lays out the closed maze and the bitmap where the course has them', () => {
    expect(locateMaze(program.labels)).toEqual({ mazeAddress: 64, visitedAddress: 2176 });
    expect(mazeBytes(program.image)).toEqual(drawMaze());
  });

  it('defines no name that a student might choose', () => {
    const { outline } = build(mazeProgramFiles('perfect_maze:'));
    const namesIn = (definitions) =>
      definitions
        .filter(({ place }) => place.file === 'main.asm')
        .map(({ name }) => name)
        .sort();
    expect(namesIn(outline.symbols)).toEqual([
      'abs__',
      'cols',
      'main__',
      'maze__',
      'nb_cells',
      'rows',
      'stack__',
      'visited__',
    ]);
    expect(namesIn(outline.macros)).toEqual(['FILL', 'H_LINE', 'MAZE', 'MOD', 'ROW', 'V_LINE']);
  });

  it.each([
    [-(2 ** 31), 0],
    [-1, 1],
    [-257, 1],
    [2 ** 31 - 1, 255],
  ])('starts from the right cell when RANDOM gives %d', (random, cell) => {
    const files = mazeProgramFiles('perfect_maze: LD(SP, -20, R0) HALT()\nrandom: LONG(' + random + ')');
    files['main.asm'] = files['main.asm'].replace('RANDOM()', 'LD(random, R0)');
    const rigged = new Machine(build(files).program!, { seed: 0 });
    rigged.run(100);
    expect(rigged.registers[0]).toBe(cell);
  });
});

it('assembles the skeleton and the model solution without a warning', () => {
  expect([...build(STARTER_FILES).diagnostics, ...build(mazeProgramFiles()).diagnostics]).toEqual([]);
});

describe('the model solution', () => {
  // Walks the pixels themselves, so that this shares no logic with the checker.
  it('draws a perfect maze from each of the 256 start cells', () => {
    const startCells = new Set();
    for (const { seed } of chooseStarts(256, 1)) {
      const lines = picture(seed);
      startCells.add(machine.memory[program.labels.get('stack__')! / 4]);
      const opensUp = (cell) => lines[8 * (cell >> 5)]?.[8 * (cell & 31) + 2] === ' ';
      const opensRight = (cell) => lines[8 * (cell >> 5) + 4]?.[8 * (cell & 31) + 7] === ' ';
      const reached = new Set([0]);
      for (const cell of reached) {
        if (opensUp(cell)) reached.add(cell - 32);
        if (opensUp(cell + 32)) reached.add(cell + 32);
        if (opensRight(cell)) reached.add(cell + 1);
        if (cell % 32 > 0 && opensRight(cell - 1)) reached.add(cell - 1);
      }
      expect(reached.size).toBe(256);
      // A closed cell has 36 white pixels, and each of the 255 doors adds 8.
      expect(lines.join('').replaceAll('#', '').length).toBe(256 * 36 + 255 * 8);
    }
    expect(startCells.size).toBe(256);
  });

  it('shuffles without bias', () => {
    const files = mazeProgramFiles();
    files['main.asm'] = files['main.asm'].replace(
      'main__:',
      'list: LONG(0) LONG(1) LONG(2) LONG(3)\nmain__: CMOVE(4, R0) PUSH(R0) CMOVE(list, R0) PUSH(R0) CALL(shuffle) HALT()',
    );
    const shuffler = new Machine(build(files).program!, { seed: 1 });
    const list = shuffler.program.labels.get('list')! / 4;
    const counts = new Map();
    for (let round = 0; round < 4800; round++) {
      shuffler.memory.set([0, 1, 2, 3], list);
      shuffler.pc = 1 << 31;
      shuffler.run(1000);
      const order = shuffler.memory.subarray(list, list + 4).join();
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0);
    expect(counts.size).toBe(24);
    expect(chiSquared).toBeLessThan(49.7); // 23 degrees of freedom, at 1 in 1,000
  });

  it.skipIf(spawnSync('cc', ['--version']).error)('draws the same mazes as perfect_maze.c', () => {
    const folder = scratchFolder(STARTER_FILES);
    execFileSync('cc', ['-Wall', '-Wextra', '-Werror', '-o', 'maze', 'perfect_maze.c'], { cwd: folder });
    for (const seed of [0, 1, 42, -7, 2 ** 31 - 1, -(2 ** 31)]) {
      const printed = execFileSync(join(folder, 'maze'), [String(seed)], { encoding: 'utf8' });
      expect(printed.replaceAll('\r\n', '\n')).toBe(`${picture(seed).join('\n')}\n`);
    }
  });
});
