import { StateEffect, StateField } from '@codemirror/state';
import { EditorView, keymap, showTooltip, type Tooltip } from '@codemirror/view';
import type { SignatureHelp } from '../../../../src-main/protocol/language';
import { api } from '../../../api/api';
import { element } from '../dom';
import { placeAt } from '../places';

const setTooltip = StateEffect.define<Tooltip | null>();

const tooltip = StateField.define<Tooltip | null>({
  create: () => null,
  update(shown, { effects, changes }) {
    const set = effects.find((effect) => effect.is(setTooltip));
    if (set) return set.value;
    return shown && !changes.empty ? { ...shown, pos: changes.mapPos(shown.pos) } : shown;
  },
  provide: (field) => showTooltip.from(field),
});

function render({ name, argumentIndex, forms }: SignatureHelp): HTMLElement {
  const rows = forms.map(({ operands, meaning }) => {
    const list = operands.flatMap((operand, index) => [
      index > 0 && ', ',
      index === argumentIndex ? element('strong', '', operand) : operand,
    ]);
    return element(
      'div',
      '',
      element('code', '', `${name}(`, ...list, ')'),
      element('span', 'muted', meaning),
    );
  });
  const help = element('div', 'source-signature', ...rows);
  help.role = 'tooltip';
  return help;
}

function close(view: EditorView): void {
  if (view.state.field(tooltip, false)) view.dispatch({ effects: setTooltip.of(null) });
}

async function refresh(view: EditorView): Promise<void> {
  const { doc, selection } = view.state;
  const { head } = selection.main;
  // Requests keep their order, so this one must wait until the edit has been sent.
  await Promise.resolve();
  const help = await api.language.signature(placeAt(view.state, view.state.selection.main.head));
  if (view.state.doc !== doc || view.state.selection.main.head !== head) return;
  if (!help || !view.hasFocus) return close(view);
  const line = doc.lineAt(head);
  const pos = line.from + Math.max(0, line.text.lastIndexOf(help.name, head - line.from));
  view.dispatch({ effects: setTooltip.of({ pos, above: true, create: () => ({ dom: render(help) }) }) });
}

/** Shows a macro's operands while its arguments are typed. Merely moving into a call opens nothing. */
export const signatureHelp = [
  tooltip,
  EditorView.updateListener.of(({ view, state, transactions, selectionSet, focusChanged }) => {
    const hasTyped = transactions.some((transaction) => transaction.isUserEvent('input'));
    if (hasTyped || (state.field(tooltip) && (selectionSet || focusChanged))) void refresh(view);
  }),
  keymap.of([{ key: 'Escape', run: (view) => (close(view), false) }]),
];
