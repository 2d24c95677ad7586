import * as autocomplete from '@codemirror/autocomplete';
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { Prec } from '@codemirror/state';
import { keymap, type EditorView } from '@codemirror/view';
import type { Suggestion } from '../../../../src-main/protocol/language';
import { api } from '../../../api/api';
import { placeAt } from '../places';

const WORD = /[\w$.@]+/;

async function suggest(context: CompletionContext): Promise<CompletionResult | null> {
  if (!context.explicit && !context.matchBefore(WORD)) return null;
  const place = placeAt(context.state, context.pos);
  const completion = await api.language.complete(place);
  if (!completion) return null;
  return {
    from: context.pos - (place.column - completion.column),
    options: completion.suggestions.map(toOption),
    validFor: new RegExp(`^${WORD.source}$`),
  };
}

function toOption({ name, detail, summary, takesArguments, isExpected }: Suggestion): Completion {
  return {
    label: name,
    detail,
    info: summary,
    boost: isExpected ? 50 : 0,
    apply:
      takesArguments === undefined
        ? name
        : (view, option, from, to) => insertCall(view, option, from, to, takesArguments),
  };
}

function insertCall(
  view: EditorView,
  option: Completion,
  from: number,
  to: number,
  takesArguments: boolean,
): void {
  const hasParenthesis = view.state.sliceDoc(to, to + 1) === '(';
  const text = hasParenthesis || takesArguments ? option.label : `${option.label}()`;
  view.dispatch({
    ...autocomplete.insertCompletionText(view.state, text, from, to),
    annotations: autocomplete.pickedCompletion.of(option),
  });
  // Inserted as if typed, so that typing the closing one passes over it.
  const parentheses = takesArguments && !hasParenthesis ? autocomplete.insertBracket(view.state, '(') : null;
  if (parentheses) view.dispatch(parentheses);
}

/** After a name that is already whole, Enter means a new line. */
function acceptUnlessTyped(view: EditorView): boolean {
  const { state } = view;
  const selected = autocomplete.selectedCompletion(state);
  const { head } = state.selection.main;
  const isTyped = selected?.apply === state.sliceDoc(Math.max(0, head - (selected?.label.length ?? 0)), head);
  return !isTyped && autocomplete.acceptCompletion(view);
}

export const completion = [
  autocomplete.autocompletion({
    override: [suggest],
    icons: false,
    defaultKeymap: false,
    compareCompletions: (a, b) => a.label.localeCompare(b.label, 'en', { numeric: true }),
  }),
  Prec.highest(
    keymap.of([
      ...autocomplete.completionKeymap.filter(({ key }) => key !== 'Enter'),
      { key: 'Enter', run: acceptUnlessTyped },
      { key: 'Tab', run: autocomplete.acceptCompletion },
    ]),
  ),
];
