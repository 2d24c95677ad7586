import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, WidgetType, type DecorationSet } from '@codemirror/view';
import type { Frame } from '../../../../src-main/protocol/debug';
import { element } from '../dom';
import { fileName, lineAt } from '../places';

class StopWidget extends WidgetType {
  constructor(readonly message: string) {
    super();
  }

  override eq(other: StopWidget): boolean {
    return other.message === this.message;
  }

  toDOM(): HTMLElement {
    return element('div', 'source-stop', this.message);
  }
}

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
    const widget = new StopWidget(stop.message);
    ranges.push(
      Decoration.widget({ widget, block: true, side: 1 }).range(lineAt(state.doc, stop.place.line).to),
    );
  }
  if (ranges.length === 0 && !state.field(currentLine, false)?.size) return;
  view.dispatch({ effects: setDecorations.of(Decoration.set(ranges, true)) });
}
