// Finds the mazes in a program's output, among its captions, rulers and blank lines.
import type { Line } from './lines';
import { styleStartedBy, USUAL_STYLE, type DrawingStyle } from './styles';

/** Consecutive lines that draw one maze. */
export interface Drawing {
  /** Less their common indentation. */
  rows: string[];
  lines: Line[];
  indent: number;
  /** The characters that draw a wall. None, in a drawing of pipes. */
  walls: string;
  /** The rows, counted from 0, that stand where a row belongs and hold something else. */
  garbled: number[];
}

interface Candidate {
  style: DrawingStyle;
  lines: Line[];
}

const LEAST_ROWS = 3;

/** Each maze may have a style of its own. */
export function* findDrawings(lines: Iterator<Line, undefined>): Generator<Drawing, undefined> {
  let hasFound = false;
  let scrap: Candidate | undefined;
  for (const candidate of candidatesIn(lines)) {
    if (isMaze(candidate)) {
      hasFound = true;
      yield drawingOf(candidate);
    } else if (candidate.style === USUAL_STYLE) scrap ??= candidate;
  }
  // Beside real mazes, a lone line of walls is a ruler. By itself, it is all that the program drew.
  if (!hasFound && scrap) yield drawingOf(scrap);
}

function* candidatesIn(lines: Iterator<Line, undefined>): Generator<Candidate> {
  let open: Candidate | undefined;
  for (let line = lines.next().value, next; line; line = next) {
    next = lines.next().value;
    const below = next?.trimmed ?? '';
    if (open && continues(open, line.trimmed, below)) {
      open.lines.push(line);
      continue;
    }
    if (open) yield open;
    const style = styleStartedBy(line.trimmed, below) ?? styleOfGarbledTop(line.trimmed, below);
    open = style && { style, lines: [line] };
  }
  if (open) yield open;
}

function styleOfGarbledTop(line: string, below: string): DrawingStyle | undefined {
  const style = line === '' ? undefined : styleStartedBy(below, '');
  return style && !style.isTop(below) && line.length === below.length && style.fitsBeside(line, below)
    ? style
    : undefined;
}

/** A line between a maze's bottom and the next one's top is a caption. One in the middle of a maze is a garbled row. */
function continues({ style, lines }: Candidate, line: string, below: string): boolean {
  if (line === '') return false;
  const above = lines[lines.length - 1].trimmed;
  const fits = style.fitsBeside(line, above);
  if (style.isRow(line)) return !style.walls || !startsAnother({ style, lines }, line, below);
  const hasEnded = style.isBottom(above);
  if (!style.isRow(below)) return !hasEnded && fits && lines.length > 1;
  if (hasEnded && style.isTop(below)) return false;
  return hasEnded || style.isTop(below) ? fits : !style.walls || style.fitsBeside(below, above);
}

/** A number such as #1, or a ruler of walls, looks like a row, and may stand right above a maze or below it. */
function startsAnother({ style, lines }: Candidate, line: string, below: string): boolean {
  const [first, above] = [lines[0].trimmed, lines[lines.length - 1].trimmed];
  const fits = style.fitsBeside(line, first);
  if (lines.length === 1) {
    const isUnderRuler = style.isTop(above) && style.isBottom(above) && /^\S+ +\S+$/.test(line);
    return style.isTop(line) && (!fits || (isUnderRuler && !style.isBottom(line)));
  }
  if (lines.length % 2 === 0 || !style.isBottom(above)) return false;
  if (fits) return line === first && style.isTop(line) && !style.isBottom(line) && !style.isTop(above);
  return !style.isRow(below) || !style.fitsBeside(below, first) || below === first;
}

function isMaze({ style, lines }: Candidate): boolean {
  if (!style.walls) return true;
  if (style === USUAL_STYLE) return lines.length > 1;
  const isRuler = ({ trimmed }: Line): boolean => trimmed.replaceAll(style.walls, '') === '';
  return (
    lines.length >= LEAST_ROWS && !lines.every(isRuler) && lines.every(({ trimmed }) => trimmed.length >= 3)
  );
}

function drawingOf({ style, lines }: Candidate): Drawing {
  const garbled: number[] = [];
  let indent = Infinity;
  lines.forEach(({ text, trimmed }, row) => {
    if (style.isRow(trimmed)) indent = Math.min(indent, text.search(/\S/));
    else garbled.push(row);
  });
  if (indent === Infinity) indent = 0;
  return { rows: lines.map(({ text }) => text.slice(indent)), lines, indent, walls: style.walls, garbled };
}
