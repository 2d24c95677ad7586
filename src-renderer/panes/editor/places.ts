import { Facet, type EditorState, type Line, type Text } from '@codemirror/state';
import type { Place } from '../../../src-main/protocol/debug';

/** The name of the file that a state holds. */
export const fileName = Facet.define<string, string>({ combine: ([name]) => name });

export function placeAt(state: EditorState, position: number): Place {
  const line = state.doc.lineAt(position);
  return { file: state.facet(fileName), line: line.number, column: position - line.from + 1 };
}

/** A place may come from a text that has changed since, so it is kept inside the document. */
export function lineAt(doc: Text, line: number): Line {
  return doc.line(Math.max(1, Math.min(line, doc.lines)));
}

export function rangeOf(
  doc: Text,
  { line, column, endColumn = column }: Place,
): { from: number; to: number } {
  const { from, to } = lineAt(doc, line);
  return { from: Math.min(from + column - 1, to), to: Math.min(from + endColumn - 1, to) };
}
