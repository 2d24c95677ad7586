// Finds the mazes in a program's output, among its captions and blank lines.
import { BLOCK, PIPES, SOLUTION_PIPES } from '../forms/glyphs';

/** Consecutive lines that draw one maze, less their common indentation. */
export interface Drawing {
  lines: string[];
  firstLine: number;
  indent: number;
  /** The characters that draw a wall. None, in a drawing of pipes. */
  walls: string;
}

const USUAL_WALLS = `#${BLOCK}`;
const PIPE_LINE = new RegExp(`^[${PIPES}${SOLUTION_PIPES}]+$`);
const LEAST_LINES = 3;
/** Enough of a line to tell a caption from a row. */
const SAMPLE_LENGTH = 200;

export function findDrawings(text: string): Drawing[] {
  // A DOS file may end in Ctrl-Z, and a program's own "\r\n" gains a second "\r" in a Windows text stream.
  // eslint-disable-next-line no-control-regex
  const lines = text.replace(/\x1b\[[\d;]*[A-Za-z]|\x1a/g, '').split(/\r*\n|\r/);
  const walls = wallCharacters(lines);
  const runs: { firstLine: number; lines: string[] }[] = [];
  lines.forEach((line, index) => {
    if (!(walls ? isRowOfTiles(line.trim(), walls) : PIPE_LINE.test(line.trim()))) return;
    const last = runs.at(-1);
    if (last && last.firstLine + last.lines.length === index + 1) last.lines.push(line);
    else runs.push({ firstLine: index + 1, lines: [line] });
  });

  // Beside real mazes, a lone line of wall characters is a ruler.
  const tall = walls ? runs.filter((run) => run.lines.length > 1) : runs;
  return (tall.length > 0 ? tall : runs).map((run) => {
    const indent = run.lines.reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
    return { firstLine: run.firstLine, lines: run.lines.map((line) => line.slice(indent)), indent, walls };
  });
}

/** A maze may be drawn in any character. Every row starts with a wall, which tells what it is. */
function wallCharacters(lines: string[]): string {
  const starts = new Map<string, number>();
  for (const line of lines) {
    const first = line.trimStart().charAt(0);
    if (first) starts.set(first, (starts.get(first) ?? 0) + 1);
  }
  const usualRows = lines.filter((line) => isRowOfTiles(line.trim(), USUAL_WALLS)).length;
  if (usualRows >= LEAST_LINES) return USUAL_WALLS;
  if (lines.some((line) => PIPE_LINE.test(line.trim()))) return '';
  const [commonest] = [...starts].sort((a, b) => b[1] - a[1]);
  return commonest && commonest[1] >= LEAST_LINES ? commonest[0] : USUAL_WALLS;
}

/** A caption has words: several different letters or digits, where a row has a mark or two between its walls. */
function isRowOfTiles(line: string, walls: string): boolean {
  if (![...walls].some((wall) => line.includes(wall))) return false;
  const letters = new Set(line.slice(0, SAMPLE_LENGTH).match(/[\p{L}\p{N}]/gu));
  letters.delete(walls);
  const isWalledIn = walls.includes(line[0]) && walls.includes(line[line.length - 1]);
  return letters.size < (isWalledIn ? 4 : 2);
}
