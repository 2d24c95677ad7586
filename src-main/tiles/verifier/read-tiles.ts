import type { Drawing } from './drawings';
import type { Findings, Position } from './findings';
import { OPEN, WALL, type Grid } from './grid';

/** Spaces, and the usual marks of a solution. */
const USUAL_OPEN = ' \u00a0.·*';
const WIDEST_TILE = 3;
const SPACE = 32;

/** What each character draws, plus one, so that 0 is unknown. All zeros between two drawings. */
const kinds = new Uint8Array(2 ** 16);

/** Reads a drawing of walls and spaces. `alsoOpen` has any further characters that stand for open tiles. */
export function readTiles(drawing: Drawing, alsoOpen: string, findings: Findings): Grid {
  const open = USUAL_OPEN + alsoOpen + floorCharacter(drawing.rows);
  for (const character of open) kinds[character.charCodeAt(0)] = OPEN + 1;
  for (const character of drawing.walls) kinds[character.charCodeAt(0)] = WALL + 1;
  const grid = gridOf(drawing, findings);
  for (const character of open + drawing.walls) kinds[character.charCodeAt(0)] = 0;
  return grid;
}

function gridOf({ rows, lines, indent, garbled }: Drawing, findings: Findings): Grid {
  const length = commonest(rows.map((row) => row.trimEnd().length));
  const isGarbled = new Set(garbled);
  const span = spanOf(
    rows.filter((row, y) => !isGarbled.has(y) && row.trimEnd().length === length),
    length,
  );
  const width = Math.ceil(length / span);
  const position = (x: number, y: number): Position => ({
    line: lines[y].number,
    column: indent + x * span + 1,
    tile: { x, y },
  });
  const tiles = new Uint8Array(width * rows.length);
  let isSound = garbled.length === 0;

  rows.forEach((row, y) => {
    if (isGarbled.has(y)) return findings.addGarbled(position(0, y), lines[y].trimmed);
    const drawn = row.trimEnd().length;
    if (row.length < length || drawn > length) {
      const end = Math.min(drawn, length);
      findings.add(
        'size',
        { ...position(Math.min(width - 1, Math.floor(end / span)), y), column: indent + end + 1 },
        `this row is ${drawn} characters long, and most are ${length}.`,
        'A maze is a rectangle, with a wall at both ends of each row.',
      );
      isSound = false;
    }
    for (let x = 0; x < width; x++) {
      const kind = x * span < row.length ? kinds[row.charCodeAt(x * span)] : OPEN + 1;
      tiles[y * width + x] = kind === WALL + 1 ? WALL : OPEN;
      if (kind !== 0) continue;
      const remedy = 'If it marks open tiles, name it with --open.';
      const message = `${JSON.stringify(row[x * span])} is neither a wall nor open space.`;
      findings.add('unknown-tile', position(x, y), message, remedy);
      isSound = false;
    }
  });
  const positionOf = (index: number): Position => position(index % width, Math.floor(index / width));
  return { width, height: rows.length, tiles, isSound, positionOf };
}

/** A drawing without spaces, such as one of 1 and 0, shows its open character in the entrance. */
function floorCharacter(rows: string[]): string {
  const marks = rows[0].replaceAll(rows[0][0], '').trim();
  const isSpaced = rows.every((row) => !/\S\S| {2}/.test(row.trim()));
  return isSpaced || !rows.some((row) => row.trimEnd().includes(' ')) ? marks.charAt(0) : '';
}

/** The characters of a tile. To make it square, many programs print it twice, or with a space after it. */
function spanOf(rows: string[], length: number): number {
  const holds = (span: number, isFiller: (code: number, first: number) => boolean): boolean =>
    rows.every((row) => {
      for (let column = 0; column < length; column++) {
        const offset = column % span;
        if (offset > 0 && !isFiller(row.charCodeAt(column), row.charCodeAt(column - offset))) return false;
      }
      return true;
    });
  for (let span = WIDEST_TILE; span > 1; span--) {
    if (length <= 2 * span) continue;
    if (length % span === 0 && holds(span, (code, first) => kinds[code] === kinds[first])) return span;
    if (length % span === 1 && holds(span, (code) => code === SPACE)) return span;
  }
  return 1;
}

function commonest(values: number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}
