import type { Transaction } from '@codemirror/state';
import { anchorAt, findLine } from '../../../stores/line-anchor';
import type { LineAnchor } from '../../../stores/line-anchor';

const MOST_REMOVED = 100;

interface LineMark {
  line: number;
  anchor: LineAnchor;
}

interface LineMarks<Mark> {
  placed: Mark[];
  /** Their lines were deleted. They return with their text, as when it is moved, pasted or brought back by undo. */
  removed: Mark[];
}

/** Moves each mark with the text of its line. */
export function followEdits<Mark extends LineMark>(
  before: LineMarks<Mark>,
  edit: Transaction,
): LineMarks<Mark> {
  const after: LineMarks<Mark> = { placed: [], removed: [] };
  if (before.placed.length + before.removed.length === 0) return after;
  const lines = edit.newDoc.toJSON();
  const inserted = insertedLines(edit);

  function place(mark: Mark, line: number | undefined): void {
    if (line === undefined) after.removed.push(mark);
    else after.placed.push({ ...mark, line });
  }
  const reinserted = (mark: Mark): number | undefined =>
    findLine(
      lines,
      mark,
      inserted.filter((line) => anchorAt(lines, line)[1] === mark.anchor[1]),
    );

  for (const mark of before.removed.slice(-MOST_REMOVED)) place(mark, reinserted(mark));
  for (const mark of before.placed) {
    const { line, isReplaced } = mapLine(mark.line, edit);
    place(mark, (isReplaced ? reinserted(mark) : undefined) ?? line);
  }
  return after;
}

/** Where a line went. If other lines replaced it, that is the one in its position among them, if there is one. */
function mapLine(
  number: number,
  { startState: { doc }, newDoc, changes }: Transaction,
): { line: number | undefined; isReplaced: boolean } {
  const { from, to, text } = doc.line(Math.min(number, doc.lines));
  let line: number | undefined = newDoc.lineAt(
    changes.mapPos(from + Math.max(0, text.search(/\S/)), 1),
  ).number;
  let isReplaced = false;
  changes.iterChanges((start, end, newStart, _newEnd, inserted) => {
    if (start > from || end < to || (start === from && end === to)) return;
    isReplaced = true;
    const linesDown = number - doc.lineAt(start).number;
    line =
      inserted.length > 0 && linesDown < inserted.lines
        ? newDoc.lineAt(newStart).number + linesDown
        : undefined;
  });
  return { line, isReplaced };
}

/** The lines whose text an edit has inserted whole. */
function insertedLines({ newDoc, changes }: Transaction): number[] {
  const numbers: number[] = [];
  changes.iterChanges((_start, _end, newStart, _newEnd, inserted) => {
    const first = newDoc.lineAt(newStart).number;
    inserted.toJSON().forEach((text, index) => {
      if (text.trim() !== '' && text.trim() === newDoc.line(first + index).text.trim())
        numbers.push(first + index);
    });
  });
  return numbers;
}
