import { NORTH, opposite, SOUTH, STEP_X, STEP_Y } from '../directions';
import { PIPES, SOLUTION_PIPES } from '../forms/glyphs';
import type { Drawing } from './drawings';
import type { Findings, Position } from './findings';
import { OPEN, type Grid } from './grid';

const DIRECTION_NAMES = ['north', 'east', 'south', 'west'];

const SIDES_OF = new Uint8Array(2 ** 16);
for (const pipes of [PIPES, SOLUTION_PIPES])
  [...pipes].forEach((pipe, sides) => (SIDES_OF[pipe.charCodeAt(0)] = sides));

/** Reads full or compact pipes. */
export function readPipes(drawing: Drawing, findings: Findings): Grid {
  const { rows: lines, indent, garbled } = drawing;
  const columns = lines.reduce(
    (most, line, row) => (garbled.includes(row) ? most : Math.max(most, line.trimEnd().length)),
    1,
  );
  // Full pipes draw walls as spaces, and so have one pipe in the top line. A lone column has only its margin to tell by.
  const isCompact = columns > 1 ? lines[0].trim().length > 1 : indent === 0;
  const spacing = isCompact ? 2 : 1;
  const width = spacing * (columns - 1) + 3;
  const height = isCompact ? 2 * lines.length + 1 : lines.length;
  const tiles = new Uint8Array(width * height);
  const sidesAt = (column: number, row: number): number => SIDES_OF[lines[row].charCodeAt(column)] ?? 0;
  const position = (column: number, row: number): Position => ({
    line: drawing.lines[row].number,
    column: indent + column + 1,
    tile: { x: spacing * column + 1, y: isCompact ? 2 * row + 1 : row },
  });
  let isSound = garbled.length === 0;
  for (const row of garbled) findings.addGarbled(position(0, row), drawing.lines[row].trimmed);

  function lay(column: number, row: number): void {
    const sides = sidesAt(column, row);
    if (sides === 0) return;
    const index = (isCompact ? 2 * row + 1 : row) * width + spacing * column + 1;
    tiles[index] = OPEN;
    for (let direction = 0; direction < 4; direction++) {
      const [nextColumn, nextRow] = [column + STEP_X[direction], row + STEP_Y[direction]];
      const isOutside = nextColumn < 0 || nextColumn >= columns || nextRow < 0 || nextRow >= lines.length;
      const beyond = isOutside ? 0 : sidesAt(nextColumn, nextRow);
      const reaches = (sides & (1 << direction)) !== 0;
      const isMet = (beyond & (1 << opposite(direction))) !== 0;
      // Full pipes are tiles, so two that touch are joined, whatever their shape.
      if (!isOutside && (reaches ? !isMet : !isCompact && beyond !== 0 && !isMet)) {
        const message = `this pipe does not meet its neighbour to the ${DIRECTION_NAMES[direction]}.`;
        if (garbled.length === 0) findings.add('broken-pipe', position(column, row), message);
        isSound = false;
      } else if (reaches && (isCompact || (direction !== NORTH && direction !== SOUTH))) {
        tiles[index + STEP_Y[direction] * width + STEP_X[direction]] = OPEN;
      }
    }
  }
  for (let row = 0; row < lines.length; row++)
    for (let column = 0; column < columns; column++) lay(column, row);

  function positionOf(index: number): Position {
    const [x, y] = [index % width, Math.floor(index / width)];
    const row = isCompact ? Math.max(0, (y - 1) >> 1) : y;
    return { ...position(Math.max(0, Math.floor((x - 1) / spacing)), row), tile: { x, y } };
  }
  return { width, height, tiles, isSound, positionOf };
}
