import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generateMaze } from '../../src-main/tiles/generate';
import { solve } from '../../src-main/tiles/solver';
import { batchesOf, jsonReport } from '../../src-main/tiles/verifier/report';
import { verifyMazes } from '../../src-main/tiles/verifier/verify';
import {
  bytesOf,
  distancesFrom,
  FIRST_EXAMPLE,
  linesOf,
  SECOND_EXAMPLE,
  SMALLEST,
  tilesWhere,
} from './support';

function verify(file, open?) {
  const bytes = Buffer.from(Array.isArray(file) ? file.join('\n') : file);
  return JSON.parse([...jsonReport(batchesOf(verifyMazes(bytes, { file: 'maze.txt', open })))].join(''));
}
const placesOf = (file) =>
  verify(file).findings.map(({ code, property, line, column }) => [code, property, line, column]);
const withTile = (lines, x, y, tile) => lines.with(y, lines[y].slice(0, x) + tile + lines[y].slice(x + 1));

test.each([[SMALLEST], [FIRST_EXAMPLE], [SECOND_EXAMPLE]])("accepts the assignment's example %#", (lines) => {
  expect(verify(lines)).toMatchObject({ valid: true, findings: [], mazes: [{ width: lines[0].length }] });
});

test('accepts every style and encoding that we write, solved or not', () => {
  const side = fc.integer({ min: 1, max: 8 }).map((rooms) => 2 * rooms + 1);
  const forms = fc.record({
    style: fc.constantFrom('text', 'blocks', 'pipes', 'compact'),
    encoding: fc.constantFrom('utf8', 'cp866'),
    withSolution: fc.boolean(),
  });
  fc.assert(
    fc.property(side, side, fc.integer(), forms, (width, height, seed, form) => {
      const maze = generateMaze({ width, height, seed });
      solve(maze);
      expect(verify(bytesOf(maze, form))).toMatchObject({ findings: [], mazes: [{ width, height }] });
    }),
    { numRuns: 600 },
  );
});

describe.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['doubled carriage returns', (text) => text.replaceAll('\n', '\r\r\n')],
  ['blank lines around it', (text) => `\n \n${text}\n\n\n`],
  ['a byte order mark', (text) => `\ufeff${text}`],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['a closing Ctrl-Z', (text) => `${text}\n\x1a`],
  ['blocks', (text) => text.replaceAll('#', '█')],
  ['CP866 blocks', (text) => Buffer.from(text.replaceAll('#', '\xdb'), 'latin1')],
  ['walls of X', (text) => text.replaceAll('#', 'X')],
  ['ones and zeros', (text) => text.replaceAll('#', '1').replaceAll(' ', '0')],
  ['tiles two characters wide', (text) => text.replace(/./g, '$&$&')],
  ['tiles three characters wide', (text) => text.replace(/./g, '$&$&$&')],
  ['a space after each tile', (text) => text.replace(/./g, '$& ')],
  ['spaced ones and zeros', (text) => text.replaceAll('#', '1').replaceAll(' ', '0').replace(/./g, '$& ')],
  ['a number right above it and below it', (text) => `#1\n${text}\n#2`],
  ['rulers of walls that touch it', (text) => `############\n${text}\n############`],
  ['a ruler of its own width above it', (text) => `#######\n${text}`],
  ['a caption in a box of walls', (text) => `##########\n# Test 1 #\n##########\n${text}`],
  ['a caption in a box of pipes', (text) => `╔══════╗\n║ Maze ║\n╚══════╝\n${text}\n═══════`],
  ['a list and rulers of other characters', (text) => `- 1\n- 2\n- 3\n=====\n=====\n=====\n${text}\n***`],
  ['indentation and trailing spaces', (text) => text.replace(/.+/g, '\t  $&  ')],
  [
    'captions and rulers',
    (text) => `### Test 1 ###\n==========\nMaze #1 (7x5):\n${text}\nDone.\n\n#########\n`,
  ],
  ['colour codes', (text) => text.replaceAll('#', '\x1b[44m#\x1b[0m')],
])('a file with %s', (_, save) => {
  test('is accepted if its maze is right', () => {
    expect(verify(save(FIRST_EXAMPLE.join('\n')))).toMatchObject({
      valid: true,
      mazes: [{ width: 7, height: 5 }],
    });
  });

  test('is refused if its maze is wrong', () => {
    const { findings } = verify(save(withTile(FIRST_EXAMPLE, 3, 2, '#').join('\n')));
    expect(findings.map(({ code }) => code)).toEqual(['no-path']);
  });
});

test.each([
  ['nothing', '', [['no-maze', 1, 1, 1]]],
  ['only a crash', 'Segmentation fault\n', [['no-maze', 1, 1, 1]]],
  ['an even height', FIRST_EXAMPLE.toSpliced(2, 1), [['size', 1, 1, 1]]],
  ['a short row', FIRST_EXAMPLE.with(2, '### #'), [['size', 1, 3, 6]]],
  ['a strange tile', withTile(FIRST_EXAMPLE, 2, 3, '?'), [['unknown-tile', 2, 4, 3]]],
  ['a garbled row', FIRST_EXAMPLE.with(2, 'debug: x=3'), [['unknown-tile', 2, 3, 1]]],
  ['a garbled first row', ['# #null', '#     #', '##### #'], [['unknown-tile', 2, 1, 1]]],
  ['a garbled last row', FIRST_EXAMPLE.with(4, '###oops'), [['unknown-tile', 2, 5, 1]]],
  ['a garbled row of pipes', ['╠╗╥', '║x?', '╨╚╣'], [['unknown-tile', 2, 2, 1]]],
  ['pipes that do not meet', ['╚╗╥', '╞═╣'], [['broken-pipe', 2, 1, 2]]],
  ['no entrance', withTile(FIRST_EXAMPLE, 1, 0, '#'), [['missing-opening', 4, 1, 2]]],
  ['no exit, in pipes', ['╚╗╥', '╞╩╝'], [['missing-opening', 4, 2, 3]]],
  ['a gap on the left', withTile(FIRST_EXAMPLE, 0, 3, ' '), [['extra-opening', 4, 4, 1]]],
  ['a gap on the right', withTile(FIRST_EXAMPLE, 6, 1, ' '), [['extra-opening', 4, 2, 7]]],
  ['two ways through', withTile(FIRST_EXAMPLE, 4, 1, ' '), [['several-paths', 5, 2, 4]]],
  ['a closed room', withTile(FIRST_EXAMPLE, 2, 3, '#'), [['unreachable', 6, 4, 2]]],
  [
    'an open square',
    ['# #####', '#     #', '### # #', '#   # #', '#   # #', '#   # #', '##### #'],
    [['open-area', 7, 5, 3], ...Array(4).fill(['loop', undefined, expect.any(Number), expect.any(Number)])],
  ],
  [
    'a solid corner',
    ['# ###', '#   #', '### #', '### #', '### #'],
    [
      ['solid-area', 8, 4, 1],
      ['solid-area', 8, 4, 2],
      ['solid-area', 8, 5, 1],
      ['solid-area', 8, 5, 2],
    ],
  ],
])('a file with %s has the property and its place named', (_, file, expected) => {
  expect(verify(file).valid).toBe(false);
  expect(placesOf(file)).toEqual(expected);
});

const CASES = join(__dirname, 'mazes');
test.each(readdirSync(CASES))('%s is judged as its name says', (name) => {
  expect(verify(readFileSync(join(CASES, name))).valid).toBe(name.startsWith('valid'));
});

test('a sealed room is listed beside a missing exit', () => {
  expect(placesOf(readFileSync(join(CASES, 'invalid-no-exit-and-sealed-room.txt')))).toEqual([
    ['missing-opening', 4, 5, 8],
    ['unreachable', 6, 2, 8],
  ]);
});

test('mazes in any mix of styles are each found, whatever parts them', () => {
  const side = fc.integer({ min: 2, max: 5 }).map((rooms) => 2 * rooms + 1);
  const drawn = fc.record({
    width: side,
    height: side,
    seed: fc.integer(),
    style: fc.constantFrom('text', 'blocks', 'pipes', 'compact'),
    wall: fc.constantFrom('#', 'X', '@', ']'),
    tile: fc.constantFrom('$&', '$&$&', '$& '),
    caption: fc.constantFrom('', 'Next:', '#2', 'Maze #3', '═══════════════', '--------', '### Test 4 ###'),
  });
  fc.assert(
    fc.property(fc.array(drawn, { minLength: 1, maxLength: 4 }), (mazes) => {
      const file = mazes.flatMap(({ style, wall, tile, caption, ...recipe }) => [
        caption,
        ...linesOf(generateMaze(recipe), { style }).map((row) =>
          style === 'text' ? row.replaceAll('#', wall).replace(/./g, tile) : row,
        ),
      ]);
      const expected = mazes.map(({ width, height }) => ({ width, height }));
      expect(verify(file)).toMatchObject({ findings: [], mazes: expected });
    }),
    { numRuns: 1000 },
  );
});

test('a row that is garbled in the middle of a maze is the one finding', () => {
  const styles = fc.constantFrom('text', 'pipes');
  fc.assert(
    fc.property(fc.integer(), fc.integer({ min: 2, max: 8 }), styles, (seed, row, style) => {
      const lines = linesOf(generateMaze({ width: 21, height: 11, seed }), { style });
      const garbled = lines.with(row, `${lines[row].slice(0, 8)}(null)ab${lines[row].slice(16)}`);
      expect(verify(garbled).findings).toMatchObject([
        { line: row + 1, message: expect.stringContaining('garbled') },
      ]);
    }),
    { numRuns: 300 },
  );
});

test('a loop away from the solution is only a warning', () => {
  const { valid, findings } = verify([
    '# #####',
    '#     #',
    '### # #',
    '#   # #',
    '# # # #',
    '#   # #',
    '##### #',
  ]);
  expect(valid).toBe(true);
  expect(findings).toMatchObject([{ code: 'loop', severity: 'warning' }]);
});

test('a large maze without dead ends is warned of', () => {
  const between = (y) => (y % 4 === 2 ? `${'#'.repeat(13)} #` : `# ${'#'.repeat(13)}`);
  const snake = Array.from({ length: 15 }, (_, y) => (y % 2 === 1 ? `#${' '.repeat(13)}#` : between(y)));
  expect(verify(snake)).toMatchObject({ valid: true, findings: [{ property: 9, severity: 'warning' }] });
});

test('each maze of a file is checked, and a large one must not come twice', () => {
  const [first, second] = [1, 2].map((seed) => linesOf(generateMaze({ width: 21, height: 11, seed })));
  expect(verify([...first, '', ...SMALLEST, '', ...SMALLEST, 'Next:', ...second]).mazes).toHaveLength(4);
  expect(placesOf([...first, '', ...SMALLEST, '', ...SMALLEST, 'Next:', ...second])).toEqual([]);
  expect(placesOf([...first, '', ...first])).toEqual([['not-random', 3, 13, 1]]);
});

test('other marks of open tiles can be named', () => {
  expect(verify(withTile(FIRST_EXAMPLE, 1, 1, '@'), '@').valid).toBe(true);
});

test('only the first few findings of a kind are listed', () => {
  const { findings } = verify([
    '# '.padEnd(21, '#'),
    ...Array(9).fill('#'.padEnd(20) + '#'),
    ' #'.padStart(21, '#'),
  ]);
  const open = findings.filter(({ code }) => code === 'open-area');
  expect(open).toHaveLength(5);
  expect(open[4].notes).toEqual([{ message: expect.stringMatching(/^and \d+ more/) }]);
});

test('agrees with brute force on mazes with tiles flipped at random', () => {
  const isOpen = (tile) => tile === ' ';
  function countPaths(lines, x = 1, y = 0) {
    if (lines[y]?.[x] !== ' ') return 0;
    if (y === lines.length - 1) return 1;
    const rest = withTile(lines, x, y, '#');
    return (
      countPaths(rest, x + 1, y) +
      countPaths(rest, x - 1, y) +
      countPaths(rest, x, y + 1) +
      countPaths(rest, x, y - 1)
    );
  }
  const flips = fc.array(fc.tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 7 })), {
    maxLength: 4,
  });
  fc.assert(
    fc.property(fc.integer(), flips, (seed, tiles) => {
      const lines = tiles.reduce(
        (drawn, [x, y]) => withTile(drawn, x, y, isOpen(drawn[y][x]) ? '#' : ' '),
        linesOf(generateMaze({ width: 11, height: 9, seed })),
      );
      const codes = verify(lines).findings.map(({ code }) => code);
      const paths = countPaths(lines);
      const reached = new Set(
        [
          [1, 0],
          [9, 8],
        ].flatMap((start) => [...distancesFrom(lines, start, isOpen).keys()]),
      );
      expect(codes.includes('no-path')).toBe(paths === 0);
      expect(codes.includes('several-paths')).toBe(paths > 1);
      expect(codes.includes('unreachable')).toBe(reached.size < tilesWhere(lines, isOpen).length);
    }),
    { numRuns: 1000 },
  );
});
