// How the rows of a maze look in each style, which tells them from the captions and rulers around it.
import { NORTH_SIDE, SOUTH_SIDE } from '../directions';
import { BLOCK, PIPES, SOLUTION_PIPES } from '../forms/glyphs';

/** Each method takes a line without its margins. */
export interface DrawingStyle {
  /** The characters that draw a wall. None, in a drawing of pipes. */
  walls: string;
  isRow(line: string): boolean;
  /** Whether it is open at most where the entrance belongs. */
  isTop(row: string): boolean;
  /** Whether it is open at most where the exit belongs. */
  isBottom(row: string): boolean;
  /** Whether a line could have been meant as the row next to `row`. */
  fitsBeside(line: string, row: string): boolean;
}

/** Enough of a line to tell a caption from a row. */
const SAMPLE_LENGTH = 200;

function tileStyle(walls: string): DrawingStyle {
  const members = walls.replace(/[\\\]^-]/g, '\\$&');
  const [wall, gap] = [`[${members}]`, `[^${members}]`];
  const hasWall = new RegExp(wall);
  // A tile is up to three characters wide, or has a space after it.
  const entrances = [1, 2, 3].map((span) => `${wall}{${span}}${gap}{${span}}`).join('|');
  const top = new RegExp(`^(?:(?:${entrances})?${wall}+|${wall}(?:${gap}{3}${wall})?(?: ${wall})+ ?)$`);
  const isTop = (row: string): boolean => top.test(row.slice(0, SAMPLE_LENGTH));
  return {
    walls,
    /** A caption has words: several different letters or digits, where a row has a mark or two between its walls. */
    isRow(line) {
      if (!hasWall.test(line)) return false;
      const letters = new Set(line.slice(0, SAMPLE_LENGTH).match(/[\p{L}\p{N}]/gu));
      letters.delete(walls);
      return letters.size < (walls.includes(line[0]) && walls.includes(line[line.length - 1]) ? 4 : 2);
    },
    isTop,
    isBottom: (row) => isTop([...row.slice(-SAMPLE_LENGTH)].reverse().join('')),
    fitsBeside: (line, row) => line.length === row.length && hasWall.test(line),
  };
}

const ALL_PIPES = PIPES + SOLUTION_PIPES;
const pipesToward = (side: number): string => [...ALL_PIPES].filter((_, sides) => sides & side).join('');
const [NORTHWARD, SOUTHWARD] = [NORTH_SIDE, SOUTH_SIDE].map(pipesToward);
const PIPE_ROW = new RegExp(`^(?![═─]+$)[${ALL_PIPES}]+$`);
const TOP_PIPES = new RegExp(`^[${NORTHWARD}][^${NORTHWARD}]*$`);
const BOTTOM_PIPES = new RegExp(`^[^${SOUTHWARD}]*[${SOUTHWARD}]$`);
const UPRIGHT_PIPE = new RegExp(`[${NORTHWARD}${SOUTHWARD}]`);
/** An edge of a box around a caption. */
const FRAME = /^(?:╔═+╗|╚═+╝|╠═+╣|┌─+┐|└─+┘|├─+┤)$/;

const PIPE_STYLE: DrawingStyle = {
  walls: '',
  isRow: (line) => PIPE_ROW.test(line),
  isTop: (row) => TOP_PIPES.test(row) && !FRAME.test(row),
  isBottom: (row) => BOTTOM_PIPES.test(row),
  fitsBeside: (line, row) =>
    UPRIGHT_PIPE.test(line) && (line.length === row.length || !/\p{L}{3}/u.test(line)),
};

export const USUAL_STYLE = tileStyle(`#${BLOCK}`);
const otherStyles = new Map<string, DrawingStyle>();

/** The style of the maze that a line may be the first row of. */
export function styleStartedBy(line: string, next: string): DrawingStyle | undefined {
  if (PIPE_STYLE.isRow(line))
    return !FRAME.test(line) || (/^[╔┌]/.test(line) && PIPE_STYLE.isRow(next)) ? PIPE_STYLE : undefined;
  if (USUAL_STYLE.isRow(line)) return USUAL_STYLE;
  // A maze may be drawn in any character. Its top row has that at both ends, and little else.
  const wall = line.charAt(0);
  if (line.length < 3 || !line.endsWith(wall) || new Set(line.slice(0, SAMPLE_LENGTH)).size > 3)
    return undefined;
  const style = otherStyles.get(wall) ?? tileStyle(wall);
  otherStyles.set(wall, style);
  return style.isRow(next) && !PIPE_STYLE.isRow(next) && !/^[═─]/.test(line) ? style : undefined;
}
