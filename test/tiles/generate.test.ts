import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ALGORITHM_NAMES } from '../../src-main/tiles/algorithms/catalogue';
import { filmGeneration, generateMaze } from '../../src-main/tiles/generate';
import { Tile } from '../../src-main/tiles/maze';
import { solve } from '../../src-main/tiles/solver';
import { measure } from '../../src-main/tiles/statistics';
import { verifyMazes } from '../../src-main/tiles/verifier/verify';
import { bytesOf, distancesFrom, linesOf, SMALLEST, tilesWhere } from './support';

const side = fc.integer({ min: 1, max: 16 }).map((rooms) => 2 * rooms + 1);
const recipes = fc.record({ width: side, height: side, seed: fc.integer() });

function meanStatistics(recipe, runs) {
  const all = Array.from({ length: runs }, (_, seed) => {
    const maze = generateMaze({ ...recipe, seed });
    solve(maze);
    return measure(maze);
  });
  return Object.fromEntries(
    Object.keys(all[0]).map((key) => [key, all.reduce((sum, one) => sum + one[key], 0) / runs]),
  );
}

function lastFrame({ start, changes }, width) {
  const tiles = start.slice();
  for (const change of changes) tiles[change >> 8] ^= change & 0xff;
  const text = Array.from(tiles, (tile) => ({ [Tile.Wall]: '#', [Tile.Floor]: ' ' })[tile] ?? '?').join('');
  return text.match(new RegExp(`.{${width}}`, 'g'));
}

/** Dead ends as a percentage of rooms, as Daedalus 3.5 measures them. */
const REFERENCE_DEAD_ENDS = {
  backtracker: 10.0,
  'binary-tree': 25.0,
  sidewinder: 27.7,
  wilson: 29.4,
  kruskal: 30.4,
  prim: 35.4,
  eller: 30.0,
  'hunt-and-kill': 10.2,
  division: 23.1,
};

describe.each(ALGORITHM_NAMES)('%s', (algorithm) => {
  test('makes a spanning tree of the rooms, which the verifier accepts', () => {
    fc.assert(
      fc.property(recipes, (recipe) => {
        const maze = generateMaze({ ...recipe, algorithm });
        const lines = linesOf(maze);
        // The rooms, one passage fewer, and the two openings.
        const openTiles = 2 * maze.roomCount + 1;
        expect(tilesWhere(lines, (tile) => tile === ' ')).toHaveLength(openTiles);
        expect(distancesFrom(lines, [1, 0], (tile) => tile === ' ').size).toBe(openTiles);
        const verified = [...verifyMazes(bytesOf(maze), { file: 'maze.txt' })];
        expect(verified.map(({ findings }) => findings)).toEqual([[]]);
      }),
      { numRuns: 40 },
    );
  });

  test('ends its film on the maze that it makes at full speed', () => {
    fc.assert(
      fc.property(recipes, (recipe) => {
        const film = filmGeneration({ ...recipe, algorithm });
        expect(lastFrame(film, recipe.width)).toEqual(linesOf(generateMaze({ ...recipe, algorithm })));
        expect(film.stepEnds.at(-1) ?? 0).toBe(film.changes.length);
      }),
      { numRuns: 30 },
    );
  });

  test('depends on the seed, and on nothing else', () => {
    const draw = (seed) => linesOf(generateMaze({ width: 21, height: 21, seed, algorithm })).join();
    const seeds = Array.from({ length: 50 }, (_, seed) => seed);
    expect(new Set([...seeds, ...seeds].map(draw)).size).toBe(seeds.length);
  });

  test('has the reference share of dead ends, within one point', () => {
    const { deadEnds, rooms } = meanStatistics({ width: 201, height: 201, algorithm }, 12);
    expect(Math.abs((100 * deadEnds) / rooms - REFERENCE_DEAD_ENDS[algorithm])).toBeLessThan(1);
  });

  test('makes the smallest and the longest mazes', () => {
    expect(linesOf(generateMaze({ width: 3, height: 3, seed: 1, algorithm }))).toEqual(SMALLEST);
    for (const [width, height] of [
      [3, 20_001],
      [20_001, 3],
      [2001, 5],
    ]) {
      expect(meanStatistics({ width, height, algorithm }, 1)).toMatchObject({
        loops: 0,
        unreachableRooms: 0,
      });
    }
  });
});

describe('the 192 mazes of 3×3 rooms', () => {
  // With 191 degrees of freedom, a fair draw passes this once in a thousand times.
  const CRITICAL_CHI_SQUARED = 257;
  const EACH = 100;

  function draw(algorithm) {
    const counts = new Map();
    for (let seed = 0; seed < 192 * EACH; seed++) {
      const key = generateMaze({ width: 7, height: 7, seed, algorithm })
        .rooms.map((byte) => byte & 15)
        .join();
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    return {
      kinds: counts.size,
      chiSquared: [...counts.values()].reduce((sum, count) => sum + (count - EACH) ** 2 / EACH, 0),
    };
  }

  test('come evenly from Wilson', () => {
    const { kinds, chiSquared } = draw('wilson');
    expect(kinds).toBe(192);
    expect(chiSquared).toBeLessThan(CRITICAL_CHI_SQUARED);
  });

  test('come unevenly from Kruskal, which shows that the test can tell', () => {
    expect(draw('kruskal').chiSquared).toBeGreaterThan(CRITICAL_CHI_SQUARED);
  });
});

test('the branches of the default maze grow with its size in number, length, turns and forks', () => {
  const means = [11, 31, 91, 271].map((width) => meanStatistics({ width, height: width }, 40));
  for (const key of ['branches', 'meanBranchLength', 'meanBranchTurns', 'meanBranchForks']) {
    means.slice(1).forEach((larger, index) => expect(larger[key], key).toBeGreaterThan(means[index][key]));
  }
});

test("a film of Wilson's algorithm stays bounded when its walks are endless", () => {
  const recipe = { width: 4001, height: 5, seed: 1, algorithm: 'wilson' } as const;
  const film = filmGeneration(recipe);
  expect(film.changes.length).toBeGreaterThan(2e6);
  expect(film.changes.length).toBeLessThan(2.1e6);
  expect(lastFrame(film, recipe.width)).toEqual(linesOf(generateMaze(recipe)));
});

test('a maze takes little more than a byte a room', () => {
  const maze = generateMaze({ width: 101, height: 101, seed: 1 });
  expect(maze.rooms.byteLength / maze.roomCount).toBeLessThan(1.25);
});

test.each([4, 1, -3, 5.5, 20_003, 1e12, NaN])('a width of %d is refused with what is allowed', (width) => {
  expect(() => generateMaze({ width, height: 5, seed: 1 })).toThrow(
    /width must be an odd whole number from 3 to 20001/,
  );
});
