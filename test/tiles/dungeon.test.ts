import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EAST, NORTH, WEST } from '../../src-main/tiles/directions';
import { Adventure } from '../../src-main/tiles/dungeon/adventure';
import { generateDungeon } from '../../src-main/tiles/dungeon/generate';
import { distancesFrom, tilesWhere } from './support';

const linesOf = ({ tiles, width }) =>
  Buffer.from(tiles)
    .toString()
    .match(new RegExp(`.{${width}}`, 'g'))!;
const draw = (recipe) => linesOf(generateDungeon(recipe));
const find = (lines, wanted) => tilesWhere(lines, (tile) => tile === wanted);
const recipes = (width, height) =>
  fc.record({ width: fc.integer(width), height: fc.integer(height), seed: fc.integer() });

test.each([
  ['small', recipes({ min: 7, max: 24 }, { min: 7, max: 16 }), 1500],
  ['large', recipes({ min: 7, max: 130 }, { min: 7, max: 60 }), 150],
])(
  'a %s dungeon is walled in, and its exit is reached without digging or fighting',
  (_, anyRecipe, numRuns) => {
    fc.assert(
      fc.property(anyRecipe, (recipe) => {
        const lines = draw(recipe);
        expect(lines).toHaveLength(recipe.height);
        expect(lines.join('\n')).toMatch(/^#+\n(#[#%.+,><@$a-zA-Z]+#\n)+#+$/);
        expect([...'><@'].map((tile) => find(lines, tile).length)).toEqual([1, 1, 1]);
        const [entrance] = find(lines, '>');
        const peaceful = distancesFrom(lines, entrance, (tile) => '.+,$@<'.includes(tile));
        expect([...'<@'].map((tile) => peaceful.has(String(find(lines, tile)[0])))).toEqual([true, true]);

        // Only buried gold takes digging, and nothing is sealed in rock.
        const walked = distancesFrom(lines, entrance, (tile) => !'#%'.includes(tile));
        const dug = distancesFrom(lines, entrance, (tile) => tile !== '#');
        expect(
          tilesWhere(lines, (tile) => !'#%$'.includes(tile)).filter((at) => !walked.has(String(at))),
        ).toEqual([]);
        expect(find(lines, '$').filter((at) => !dug.has(String(at)))).toEqual([]);
        const beforeExit = distancesFrom(lines, entrance, (tile) => !'#<'.includes(tile));
        expect(find(lines, '$').filter((at) => !beforeExit.has(String(at)))).toEqual([]);
      }),
      { numRuns, examples: [[{ width: 80, height: 24, seed: 3 }]] },
    );
  },
);

test('a dungeon that fills a terminal has every kind of tile', () => {
  for (let seed = 0; seed < 100; seed++) {
    const kinds = new Set(draw({ width: 80, height: 24, seed }).join('').replace(/[a-z]/gi, 'M'));
    expect([...kinds].sort().join(''), `seed ${seed}`).toBe('#$%+,.<>@M');
  }
});

test('tunnels form loops: some door can be bricked up without cutting anything off', () => {
  for (let seed = 0; seed < 10; seed++) {
    const lines = draw({ width: 80, height: 40, seed });
    const reach = (map) => distancesFrom(map, find(lines, '>')[0], (tile) => !'#%'.includes(tile)).size;
    const whole = reach(lines);
    const isSpare = ([x, y]) =>
      reach(lines.with(y, `${lines[y].slice(0, x)}#${lines[y].slice(x + 1)}`)) === whole - 1;
    expect(tilesWhere(lines, (tile) => '+,'.includes(tile)).some(isSpare)).toBe(true);
  }
});

test('a seed gives one dungeon, and the next seed a clearly different one', () => {
  const tilesOf = (seed) => [...draw({ width: 80, height: 24, seed }).join('')];
  expect(tilesOf(1)).toEqual(tilesOf(1));
  for (let seed = 0; seed < 20; seed++) {
    const [first, second] = [tilesOf(seed), tilesOf(seed + 1)];
    expect(first.filter((tile, index) => tile !== second[index]).length / first.length).toBeGreaterThan(0.25);
  }
});

test.each([6, 4002, 20.5])('a height of %d is refused with what is allowed', (height) => {
  expect(() => draw({ width: 80, height, seed: 1 })).toThrow(/height must be a whole number from 7 to 4001/);
});

describe('a game', () => {
  function corridor(row) {
    const wall = '#'.repeat(row.length);
    return new Adventure(
      { width: row.length, height: 3, tiles: Uint8Array.from(Buffer.from(wall + row + wall)) },
      1,
    );
  }
  function play(game, direction, turns) {
    for (let turn = 0; turn < turns; turn++) game.move(direction);
    return linesOf(game)[1];
  }

  test('opens doors, digs dirt, takes gold and ends at the exit', () => {
    const game = corridor('#>@+%$<#');
    expect(play(game, NORTH, 1)).toBe('#>@+%$<#');
    expect(play(game, EAST, 1)).toBe('#>@,%$<#');
    expect(play(game, EAST, 4)).toBe('#>.,.@<#');
    play(game, EAST, 3);
    expect(game.state).toMatchObject({ gold: 1, turns: 6, outcome: 'escaped', x: 6 });
  });

  test('hides what lies behind a closed door, and remembers what was seen', () => {
    const game = corridor('#$@+.$#');
    const known = () => [1, 5].map((x) => game.knownTile(7 + x) !== undefined);
    expect(known()).toEqual([true, false]);
    play(game, EAST, 1);
    expect(known()).toEqual([true, true]);
  });

  test('has monsters come for the player, who can slay a rat but not a file of dragons', () => {
    const easy = corridor('#........@r#');
    expect(play(easy, WEST, 6).indexOf('r')).toBeLessThan(10);
    expect(play(easy, EAST, 12)).not.toContain('r');
    const hard = corridor('#@DDDDDDDD#');
    play(hard, EAST, 80);
    expect(hard.state).toMatchObject({ outcome: 'slain', health: 0 });
  });
});
