import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTilesService } from '../../src-main/lab/tiles/service';
import { LIT } from '../../src-main/protocol/tiles';
import { generateMaze } from '../../src-main/tiles/generate';
import { solve } from '../../src-main/tiles/solver';
import { scratchFolder } from '../support/cli';
import { startLab } from '../support/lab';
import { linesOf } from '../tiles/support';

const FORM = { style: 'text', encoding: 'utf8', scale: 10, withSolution: false } as const;
const mazeRecipe = (side, algorithm = 'backtracker') =>
  ({ kind: 'maze', width: side, height: side, seed: 1, algorithm }) as const;

/** The Studio's service on the built worker, confined to a folder. */
function startStudio(files = {}) {
  const root = scratchFolder(files);
  const shares: number[] = [];
  const emit = (_, { share }) => shares.push(share);
  return { root, shares, ...createTilesService({ ...startLab({ root }).lab.context, emit }) };
}

test('a patch holds the tiles of its box, with the solution', async () => {
  const tiles = startStudio();
  const [{ id }] = await tiles.build([mazeRecipe(301)]);
  const maze = generateMaze(mazeRecipe(301));
  solve(maze);
  const patch = tiles.patch({ board: id, box: { left: 256, top: 256, width: 45, height: 45 } });
  const corner = linesOf(maze, { withSolution: true })
    .slice(256)
    .map((line) => line.slice(256));
  expect(Array.from(patch, (tile) => '# .'[tile]).join('')).toBe(corner.join(''));
  expect(() => tiles.patch({ board: id, box: { left: 256, top: 0, width: 46, height: 1 } })).toThrow(
    /does not lie/,
  );
});

test('a new build ends the one before, and a refused one keeps the boards', async () => {
  const tiles = startStudio();
  const slow = tiles.build([mazeRecipe(8001, 'kruskal')]);
  const [{ id }] = await tiles.build([mazeRecipe(21)]);
  expect(await slow).toBeNull();
  await expect(tiles.build([mazeRecipe(21), mazeRecipe(22)])).rejects.toThrow(/odd whole number/);
  expect(tiles.sidesOf({ board: id, column: 0, row: 0 })).toBeGreaterThan(0);
  await tiles.build([mazeRecipe(5)]);
  expect(tiles.sidesOf({ board: id, column: 0, row: 0 })).toBeNull();
});

test('a cancelled or refused export leaves the folder as it was', async () => {
  const tiles = startStudio({ 'maze.png': 'old' });
  const [{ id: board }] = await tiles.build([mazeRecipe(2001)]);
  const save = async (name, scale) =>
    tiles.save({ board, path: join(tiles.root, name), form: { ...FORM, format: name.slice(-3), scale } });
  tiles.shares.length = 0;
  const saving = save('maze.png', 100);
  await expect.poll(() => tiles.shares.length, { timeout: 20_000 }).toBeGreaterThan(0);
  tiles.cancel();
  expect(await saving).toBeNull();
  await expect(save('maze.bmp', 100)).rejects.toThrow(/ends at 4 GiB/);
  await expect(save('../maze.png', 1)).rejects.toThrow(/leads outside/);
  expect(readdirSync(tiles.root)).toEqual(['maze.png']);
  expect(readFileSync(join(tiles.root, 'maze.png'), 'utf8')).toBe('old');
});

test('a game hides the unexplored dungeon, and leaves the map as it was', async () => {
  const tiles = startStudio();
  const [{ id: board }] = await tiles.build([{ kind: 'dungeon', width: 80, height: 40, seed: 1 }]);
  const inSight = () =>
    String.fromCharCode(
      ...tiles.patch({ board, box: { left: 0, top: 0, width: 80, height: 40 } }).map((byte) => byte & ~LIT),
    );
  const map = inSight();
  expect(map).toContain('<');
  tiles.setPlaying({ board, isPlaying: true });
  for (const direction of [0, 1, 1, 2]) tiles.move({ board, direction });
  expect(inSight()).toContain('@');
  expect(inSight()).not.toContain('<');
  tiles.setPlaying({ board, isPlaying: false });
  expect(inSight()).toBe(map);
});
