import { ALL_SIDES, EAST_SIDE, NORTH_SIDE, SOUTH_SIDE, WEST_SIDE } from '../directions';
import { ON_SOLUTION, Tile, type Maze } from '../maze';
import { BLOCK, encodeGlyph, PIPES, SOLUTION_DOT, SOLUTION_PIPES } from './glyphs';
import type { Encoding, Form } from './options';

/** Characters by row, each given as an index into `alphabet`. The next call of `row` may reuse the array. */
export interface TextGrid {
  width: number;
  height: number;
  alphabet: string;
  row(y: number): Uint8Array;
}

const NEWLINE = 10;
const SOLUTION_OFFSET = PIPES.length;

/** Each line with its newline, in one array that the next line reuses. */
export function* textLines(grid: TextGrid, encoding: Encoding): Generator<Uint8Array> {
  const glyphs = [...grid.alphabet].map((glyph) => encodeGlyph(glyph, encoding));
  const lengths = Uint8Array.from(glyphs, ({ length }) => length);
  // A glyph is at most three bytes. Storing four and advancing by its length takes no branch.
  const words = Int32Array.from(glyphs, (bytes) => bytes.reduceRight((word, byte) => (word << 8) | byte, 0));
  const line = new Uint8Array(3 * grid.width + 4);
  const view = new DataView(line.buffer);

  function encode(row: Uint8Array): Uint8Array {
    let length = 0;
    for (let x = 0; x < row.length; x++) {
      view.setInt32(length, words[row[x]], true);
      length += lengths[row[x]];
    }
    line[length] = NEWLINE;
    return line.subarray(0, length + 1);
  }
  for (let y = 0; y < grid.height; y++) yield encode(grid.row(y));
}

export function mazeText(
  maze: Maze,
  { style, withSolution }: Pick<Form, 'style' | 'withSolution'>,
): TextGrid {
  const { width, height, columns, rows } = maze;
  const tiles = new Uint8Array(width);
  const tileRow = (y: number): Uint8Array => maze.paintRow(y, 0, tiles, withSolution);
  if (style === 'text' || style === 'blocks') {
    return { width, height, alphabet: `${style === 'text' ? '#' : BLOCK} ${SOLUTION_DOT}`, row: tileRow };
  }

  const alphabet = PIPES + SOLUTION_PIPES;
  const solutionMark = withSolution ? ON_SOLUTION : 0;
  const pipeOf = (byte: number): number => (byte & ALL_SIDES) + (byte & solutionMark ? SOLUTION_OFFSET : 0);

  function compactRow(row: number): Uint8Array {
    const first = maze.roomAt(0, row);
    for (let column = 0; column < columns; column++) tiles[column] = pipeOf(maze.rooms[first + column]);
    return tiles.subarray(0, columns);
  }
  if (style === 'compact') return { width: columns, height: rows, alphabet, row: compactRow };

  const across = passagePipes(EAST_SIDE | WEST_SIDE);
  const down = passagePipes(NORTH_SIDE | SOUTH_SIDE);
  function pipeRow(y: number): Uint8Array {
    const passages = y % 2 === 1 ? across : down;
    tileRow(y);
    for (let x = 1 - (y % 2); x < width; x += 2) tiles[x] = passages[tiles[x]];
    if (y % 2 === 1) {
      const first = maze.roomAt(0, y >> 1);
      for (let column = 0; column < columns; column++)
        tiles[2 * column + 1] = pipeOf(maze.rooms[first + column]);
    }
    return tiles;
  }
  return { width, height, alphabet, row: pipeRow };
}

/** The pipe between two rooms, by `Tile`. */
function passagePipes(sides: number): Uint8Array {
  const pipes = new Uint8Array(3);
  pipes[Tile.Floor] = sides;
  pipes[Tile.Solution] = sides + SOLUTION_OFFSET;
  return pipes;
}
