import type { Drawing } from './drawings';
import type { Findings, Position } from './findings';
import { OPEN, WALL, type Grid } from './grid';

/** Spaces, and the usual marks of a solution. */
const USUAL_OPEN = ' \u00a0.·*';
const UNKNOWN = 2;

/** Reads a drawing of walls and spaces. Undefined, with findings, if it is no rectangle of tiles. */
export function readTiles(drawing: Drawing, alsoOpen: string, findings: Findings): Grid | undefined {
  const { lines, firstLine, indent, walls } = drawing;
  const length = commonest(lines.map((line) => line.trimEnd().length));
  const kinds = new Uint8Array(2 ** 16).fill(UNKNOWN);
  for (const character of USUAL_OPEN + alsoOpen + floorCharacter(lines))
    kinds[character.charCodeAt(0)] = OPEN;
  for (const character of walls) kinds[character.charCodeAt(0)] = WALL;

  const span = isDoubled(lines, length) ? 2 : 1;
  const width = length / span;
  const position = (x: number, y: number): Position => ({
    line: firstLine + y,
    column: indent + x * span + 1,
  });
  let isSound = true;

  lines.forEach((line, y) => {
    const drawn = line.trimEnd().length;
    if (line.length >= length && drawn <= length) return;
    findings.add(
      'size',
      { line: firstLine + y, column: indent + Math.min(drawn, length) + 1 },
      `this row is ${drawn} characters long, and most are ${length}.`,
      'A maze is a rectangle, with a wall at both ends of each row.',
    );
    isSound = false;
  });
  if (!isSound) return undefined;

  const tiles = new Uint8Array(width * lines.length);
  lines.forEach((line, y) => {
    for (let x = 0; x < width; x++) {
      const kind = kinds[line.charCodeAt(x * span)];
      tiles[y * width + x] = kind;
      if (kind !== UNKNOWN) continue;
      const character = JSON.stringify(line[x * span]);
      const remedy = 'If it marks open tiles, name it with --open.';
      findings.add('unknown-tile', position(x, y), `${character} is neither a wall nor open space.`, remedy);
      isSound = false;
    }
  });
  if (!isSound) return undefined;
  return {
    width,
    height: lines.length,
    tiles,
    positionOf: (index) => position(index % width, Math.floor(index / width)),
  };
}

/** A drawing without spaces, such as one of 1 and 0, shows its open character in the entrance. */
function floorCharacter(lines: string[]): string {
  return lines.some((line) => line.trimEnd().includes(' '))
    ? ''
    : lines[0].replaceAll(lines[0][0], '').charAt(0);
}

/** Many programs print each tile twice, to make it square. */
function isDoubled(lines: string[], length: number): boolean {
  return (
    length % 2 === 0 &&
    lines.every((line) => {
      for (let column = 0; column < length; column += 2) if (line[column] !== line[column + 1]) return false;
      return true;
    })
  );
}

function commonest(values: number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}
