import { activateHover, closeHoverTooltips, hoverTooltip, keymap } from '@codemirror/view';
import type { EditorView, Tooltip } from '@codemirror/view';
import { hex } from '../../../../src-main/beta/architecture';
import type { Hover } from '../../../../src-main/protocol/language';
import { api } from '../../../api/api';
import { useMachineStore } from '../../../stores/machine';
import { element } from '../dom';
import { placeAt, rangeOf } from '../places';

let fetchedHelp: Tooltip | null | undefined;

async function helpAt(view: EditorView, position: number): Promise<Tooltip | null> {
  const hover = await api.language.hover(placeAt(view.state, position));
  if (!hover) return null;
  const { from, to } = rangeOf(view.state.doc, hover.place);
  return { pos: from, end: to, create: () => ({ dom: render(hover) }) };
}

function render({ title, effect, summary, definition, expansion, encoding, register }: Hover): HTMLElement {
  const help = element(
    'div',
    'source-help',
    element('div', 'mono', element('strong', '', title), effect && element('div', 'muted', effect)),
    summary && element('p', 'prose', summary),
    register !== undefined && presentValue(register),
    definition && element('pre', '', definition),
    expansion && expansionTable(expansion),
    encoding && encodingTable(encoding),
  );
  help.role = 'tooltip';
  return help;
}

function presentValue(register: number): HTMLElement | undefined {
  const { frame, isLoaded } = useMachineStore();
  const value = frame.registers[register];
  return isLoaded
    ? element('p', '', 'It now holds ', element('code', '', `${value | 0} (${hex(value)})`))
    : undefined;
}

function expansionTable({ words, more }: NonNullable<Hover['expansion']>): HTMLElement {
  const rows = words.map(({ address, word, assembly }) =>
    element('tr', '', element('td', 'muted', address), element('td', '', word), element('td', '', assembly)),
  );
  const rest =
    more > 0 && element('caption', 'muted', `The first ${words.length} of ${words.length + more} words`);
  return element('table', 'mono', rest, ...rows);
}

function encodingTable(fields: NonNullable<Hover['encoding']>): HTMLElement {
  return element(
    'table',
    'encoding',
    element('tr', '', ...fields.map(({ name }) => element('th', '', name))),
    element('tr', '', ...fields.map(({ bits }) => element('td', 'mono', bits))),
    element('tr', '', ...fields.map(({ meaning }) => element('td', '', meaning))),
  );
}

/** The keyboard's way to what pointing shows: the help, and the problem, at the cursor. */
export async function showHelpAtCursor(view: EditorView): Promise<void> {
  const { doc, selection } = view.state;
  // CodeMirror drops an answer that is still on its way when the view updates, so it is fetched first.
  const help = await helpAt(view, selection.main.head);
  if (view.state.doc !== doc) return;
  fetchedHelp = help;
  activateHover(view, selection.main.head, 1, {
    until: (transaction) => transaction.docChanged || transaction.selection !== undefined,
  });
  fetchedHelp = undefined;
}

export const hoverHelp = [
  hoverTooltip((view, position) => (fetchedHelp === undefined ? helpAt(view, position) : fetchedHelp), {
    hideOnChange: true,
  }),
  keymap.of([{ key: 'Escape', run: (view) => (view.dispatch({ effects: closeHoverTooltips }), false) }]),
];
