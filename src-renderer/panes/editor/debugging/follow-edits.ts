import type { Transaction } from '@codemirror/state';

/**
 * Moves each mark with the text of its line, and drops those whose line was deleted.
 * Gives undefined if none has moved.
 */
export function followEdits<Mark extends { line: number }>(
  marks: Mark[],
  { startState: { doc }, newDoc, changes }: Transaction,
): Mark[] | undefined {
  const moved = marks.flatMap((mark) => {
    if (mark.line > doc.lines) return [];
    const { from, to, text } = doc.line(mark.line);
    let line = newDoc.lineAt(changes.mapPos(from + Math.max(0, text.search(/\S/)), 1)).number;
    changes.iterChanges((start, end, newStart, _newEnd, inserted) => {
      if (start > from || end < to || (start === from && end === to)) return;
      // The line went with its line end. If other lines came in its place, the mark stays on the same one of them.
      const linesDown = mark.line - doc.lineAt(start).number;
      line =
        inserted.length > 0 && linesDown < inserted.lines ? newDoc.lineAt(newStart).number + linesDown : 0;
    });
    if (line === 0) return [];
    return line === mark.line ? mark : { ...mark, line };
  });
  return moved.length === marks.length && moved.every((mark, index) => mark === marks[index])
    ? undefined
    : moved;
}
