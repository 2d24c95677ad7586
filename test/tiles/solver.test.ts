import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawMaze } from '../../src-main/maze/decode';
import { DOORS } from '../../src-main/maze/doors';
import { columnOf, rowOf } from '../../src-main/maze/layout';
import { ALGORITHM_NAMES } from '../../src-main/tiles/algorithms/catalogue';
import { mazeFromMemory } from '../../src-main/maze/tile-maze';
import { generateMaze } from '../../src-main/tiles/generate';
import { Tile } from '../../src-main/tiles/maze';
import { filmSolving, solve } from '../../src-main/tiles/solver';
import { measure } from '../../src-main/tiles/statistics';
import { distancesFrom, FIRST_EXAMPLE, linesOf, mazeOf, tilesWhere } from './support';

const side = fc.integer({ min: 1, max: 15 }).map((rooms) => 2 * rooms + 1);
const recipes = fc.record({
  width: side,
  height: side,
  seed: fc.integer(),
  algorithm: fc.constantFrom(...ALGORITHM_NAMES),
});

function expectShortestSolution(maze) {
  const isSolved = solve(maze);
  const lines = linesOf(maze, { withSolution: true });
  const exit = `${maze.width - 2},${maze.height - 1}`;
  const steps = distancesFrom(lines, [1, 0], (tile) => tile !== '#').get(exit);
  const length = steps === undefined ? 0 : steps + 1;
  expect(isSolved).toBe(length > 0);
  expect(tilesWhere(lines, (tile) => tile === '.')).toHaveLength(length);
  expect(distancesFrom(lines, [1, 0], (tile) => tile === '.').get(exit)).toBe(steps);
  expect(measure(maze).solutionLength).toBe(length);
}

test('the solution is the way from entrance to exit, and not a tile more', () => {
  fc.assert(fc.property(recipes, (recipe) => expectShortestSolution(generateMaze(recipe))));
});

test("the Beta's maze keeps its doors, and is solved whatever loops and closed regions it has", () => {
  fc.assert(
    fc.property(fc.subarray(DOORS, { minLength: 200 }), (doors) => {
      const maze = mazeFromMemory(drawMaze(doors));
      const lines = linesOf(maze);
      const isOpen = ({ cells: [a, b] }) =>
        lines[rowOf(a) + rowOf(b) + 1][columnOf(a) + columnOf(b) + 1] === ' ';
      expect(DOORS.filter(isOpen)).toEqual(doors);
      expectShortestSolution(maze);
    }),
    { numRuns: 30 },
  );
});

test('a film of the search ends with the solution, and leaves the maze alone', () => {
  const maze = generateMaze({ width: 31, height: 15, seed: 2 });
  const before = maze.rooms.slice();
  const { start: tiles, changes } = filmSolving(maze);
  expect(maze.rooms).toEqual(before);
  for (const change of changes) tiles[change >> 8] ^= change & 0xff;
  solve(maze);
  const solved = [...linesOf(maze, { withSolution: true }).join('')];
  expect([...tiles].map((tile) => tile === Tile.Solution)).toEqual(solved.map((tile) => tile === '.'));
});

test('the statistics of a maze counted by hand', () => {
  const maze = mazeOf(FIRST_EXAMPLE);
  solve(maze);
  expect(measure(maze)).toEqual({
    rooms: 6,
    deadEnds: 2,
    junctions: 2,
    solutionLength: 9,
    solutionTurns: 4,
    branches: 2,
    meanBranchLength: 2,
    meanBranchTurns: 0,
    meanBranchForks: 0,
    loops: 0,
    unreachableRooms: 0,
  });
});

test('an imperfect maze has its loops and lost rooms counted', () => {
  const maze = mazeOf(['# #####', '#   # #', '# # # #', '#   # #', '##### #']);
  solve(maze);
  expect(measure(maze)).toMatchObject({ solutionLength: 0, loops: 1, unreachableRooms: 2 });
});
