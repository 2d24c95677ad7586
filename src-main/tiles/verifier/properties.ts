import type { Findings } from './findings';
import { OPEN, WALL, type Grid } from './grid';
import { checkPaths } from './paths';

/** Below this many tiles, chance alone may leave a maze without dead ends, or draw it twice. */
const TILES_TO_JUDGE_BY = 13 * 13;

/** A width or height of 3 allows only one maze. */
export function mustVary({ width, height }: Grid): boolean {
  return width > 3 && height > 3 && width * height >= TILES_TO_JUDGE_BY;
}

/** Checks what one maze can show of the nine properties, and leaves the marks of `checkPaths` on its tiles. */
export function checkProperties(grid: Grid, findings: Findings): void {
  const { width, height } = grid;
  if ([width, height].some((side) => side < 3 || side % 2 === 0)) {
    findings.add(
      'size',
      grid.positionOf(0),
      `the maze is ${width}×${height}, and both must be odd and at least 3.`,
    );
    return;
  }
  checkEdge(grid, findings);
  checkNeighbours(grid, findings);
  if (mustVary(grid) && !hasDeadEnd(grid)) {
    findings.add(
      'no-dead-ends',
      grid.positionOf(0),
      'a maze of this size should have dead ends, and this has none.',
    );
  }
  const gaps = [...edgeOf(grid)].filter((index) => grid.tiles[index] === OPEN && !isOpening(grid, index));
  for (const index of gaps) grid.tiles[index] = WALL;
  checkPaths(grid, findings);
  for (const index of gaps) grid.tiles[index] = OPEN;
}

function isOpening({ tiles }: Grid, index: number): boolean {
  return index === 1 || index === tiles.length - 2;
}

function* edgeOf({ width, height }: Grid): Generator<number> {
  for (let y = 0; y < height; y++) {
    const stride = y === 0 || y === height - 1 ? 1 : width - 1;
    for (let x = 0; x < width; x += stride) yield y * width + x;
  }
}

/** Property 4. */
function checkEdge(grid: Grid, findings: Findings): void {
  const { tiles } = grid;
  for (const index of edgeOf(grid)) {
    if (isOpening(grid, index) && tiles[index] === WALL) {
      const opening =
        index === 1
          ? 'entrance belongs here, at the left of the top'
          : 'exit belongs here, at the right of the bottom';
      findings.add('missing-opening', grid.positionOf(index), `the ${opening} edge.`);
    } else if (!isOpening(grid, index) && tiles[index] === OPEN) {
      findings.add('extra-opening', grid.positionOf(index), 'the outer wall has a gap here.');
    }
  }
}

/** Properties 7 and 8: no tile has only its own kind around it, diagonals included. */
function checkNeighbours(grid: Grid, findings: Findings): void {
  const { tiles, width, height } = grid;
  const rowOf = (y: number): Uint8Array => tiles.subarray(y * width, (y + 1) * width);
  for (let y = 0; y < height; y++) {
    // Past the edge there is nothing, which is the same as more of the edge.
    const [above, row, below] = [rowOf(Math.max(0, y - 1)), rowOf(y), rowOf(Math.min(height - 1, y + 1))];
    let middle = above[0] + row[0] + below[0];
    let before = middle;
    for (let x = 0; x < width; x++) {
      const after = x + 1 < width ? above[x + 1] + row[x + 1] + below[x + 1] : middle;
      const openTiles = before + middle + after;
      if (openTiles === 9)
        findings.add('open-area', grid.positionOf(y * width + x), 'this open tile touches no wall.');
      if (openTiles === 0)
        findings.add('solid-area', grid.positionOf(y * width + x), 'this wall touches no open tile.');
      before = middle;
      middle = after;
    }
  }
}

function hasDeadEnd({ tiles, width }: Grid): boolean {
  for (let index = width; index < tiles.length - width; index++) {
    const ways = tiles[index - width] + tiles[index - 1] + tiles[index + 1] + tiles[index + width];
    if (tiles[index] === OPEN && ways === 1) return true;
  }
  return false;
}
