import { describe, expect, test } from 'vitest';
import { generateDungeon } from '../../src-main/tiles/dungeon/generate';
import { dungeonFile, mazeFile } from '../../src-main/tiles/forms/files';
import { deflate } from '../../src-main/platform/node/deflate';
import { generateMaze } from '../../src-main/tiles/generate';
import { solve } from '../../src-main/tiles/solver';
import { decodeImage } from '../images/decoders';
import { bytesOf, collect, FIRST_EXAMPLE, linesOf, mazeOf, PLAIN, SMALLEST } from './support';

const example = mazeOf(FIRST_EXAMPLE);
solve(example);

test.each([
  ['text', FIRST_EXAMPLE, ['#.#####', '#...# #', '###.# #', '#  ...#', '#####.#']],
  [
    'blocks',
    ['█ █████', '█   █ █', '███ █ █', '█     █', '█████ █'],
    ['█.█████', '█...█ █', '███.█ █', '█  ...█', '█████.█'],
  ],
  [
    'pipes',
    [' ║     ', ' ╚═╗ ╥ ', '   ║ ║ ', ' ╞═╩═╣ ', '     ║ '],
    [' │     ', ' └─┐ ╥ ', '   │ ║ ', ' ╞═┴─┤ ', '     │ '],
  ],
  ['compact', ['╚╗╥', '╞╩╣'], ['└┐╥', '╞┴┤']],
])('the %s style, without and with the solution', (style, plain, solved) => {
  expect(linesOf(example, { style })).toEqual(plain);
  expect(linesOf(example, { style, withSolution: true })).toEqual(solved);
});

test('the smallest maze is one pipe', () => {
  expect(linesOf(mazeOf(SMALLEST), { style: 'compact' })).toEqual(['║']);
});

test('CP866 has the bytes that the assignment names', () => {
  expect([...bytesOf(example, { style: 'compact', encoding: 'cp866' })]).toEqual([
    200, 187, 210, 10, 198, 202, 185, 10,
  ]);
  expect([...bytesOf(mazeOf(SMALLEST), { style: 'blocks', encoding: 'cp866' }).subarray(0, 4)]).toEqual([
    219, 32, 219, 10,
  ]);
});

test.each(['text', 'blocks', 'pipes', 'compact'])(
  'a solved maze in the %s style says the same in both encodings',
  (style) => {
    const maze = generateMaze({ width: 101, height: 101, seed: 1, algorithm: 'kruskal' });
    solve(maze);
    const form = { style, withSolution: true };
    expect(new TextDecoder('ibm866').decode(bytesOf(maze, { ...form, encoding: 'cp866' }))).toBe(
      bytesOf(maze, form).toString(),
    );
  },
);

describe.each(['png', 'bmp', 'svg'])('%s', (format) => {
  const COLOURS = { '#': 0x000000, ' ': 0xffffff, '.': 0xe5484d };

  test.each([
    [1, false],
    [1, true],
    [3, true],
    [10, false],
    [10, true],
    [27, true],
  ])('reads back pixel for pixel at scale %d, solution %s', async (scale, withSolution) => {
    const maze = generateMaze({ width: 23, height: 9, seed: scale });
    solve(maze);
    const lines = linesOf(maze, { withSolution });
    const image = await decodeImage(
      format,
      await collect(mazeFile(maze, { ...PLAIN, format, scale, withSolution }, deflate)),
    );
    expect([image.width, image.height]).toEqual([23 * scale, 9 * scale]);
    expect(image.mismatches((x, y) => COLOURS[lines[Math.floor(y / scale)][Math.floor(x / scale)]])).toBe(0);
  });

  test('gives each kind of tile in a dungeon a colour of its own', async () => {
    const dungeon = generateDungeon({ width: 61, height: 30, seed: 1 });
    const image = await decodeImage(
      format,
      await collect(dungeonFile(dungeon, { format, scale: 1 }, deflate)),
    );
    const kinds = [...Buffer.from(dungeon.tiles).toString().replace(/[a-z]/gi, 'M')];
    expect(new Set(kinds).size).toBe(10);
    expect(new Set(image.colours).size).toBe(10);
    expect(new Set(kinds.map((kind, index) => kind + image.colours[index])).size).toBe(10);
  });
});

test('an image past the limits is refused before a byte is made', () => {
  const maze = generateMaze({ width: 2001, height: 2001, seed: 1 });
  expect(() => mazeFile(maze, { ...PLAIN, format: 'png', scale: 1000 })).toThrow(/smaller scale/);
  expect(() => mazeFile(maze, { ...PLAIN, format: 'bmp', scale: 100 })).toThrow(/ends at 4 GiB/);
});
