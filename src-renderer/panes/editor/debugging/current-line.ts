import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';
import type { Frame } from '../../../../src-main/protocol/debug';
import { fileName, lineAt } from '../places';

const CURRENT = Decoration.line({ class: 'source-current', attributes: { 'aria-current': 'step' } });

const setDecorations = StateEffect.define<DecorationSet>();

export const currentLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (shown, { effects, changes }) =>
    effects.find((effect) => effect.is(setDecorations))?.value ?? shown.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** Marks the line of the next instruction, and explains a fault or a failed check below its own line. */
export function showExecution(view: EditorView, { place, stop }: Pick<Frame, 'place' | 'stop'>): void {
  const { state } = view;
  const file = state.facet(fileName);
  const ranges = [];
  if (place?.file === file) ranges.push(CURRENT.range(lineAt(state.doc, place.line).from));
  if ((stop?.kind === 'fault' || stop?.kind === 'check') && stop.place?.file === file) {
    // The style sheet draws the note. As a widget in the editable text, it made typing beside it delete the line break.
    const note = Decoration.line({ class: 'source-stop', attributes: { 'aria-description': stop.message } });
    ranges.push(note.range(lineAt(state.doc, stop.place.line).from));
  }
  if (ranges.length === 0 && !state.field(currentLine, false)?.size) return;
  view.dispatch({ effects: setDecorations.of(Decoration.set(ranges, true)) });
}
