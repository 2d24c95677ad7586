import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from '@codemirror/commands';
import { bracketMatching, indentUnit } from '@codemirror/language';
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import { EditorState, type Extension } from '@codemirror/state';
import * as cm from '@codemirror/view';
import { notify } from '../../ui/notices';
import { breakpointGutter } from './debugging/breakpoint-gutter';
import { currentLine } from './debugging/current-line';
import { lineMarks } from './debugging/line-marks';
import { isAssembly, kindOf } from './file-kind';
import { completion } from './language/completion';
import { definitionOnClick } from './language/definition';
import { hoverHelp } from './language/hover';
import { signatureHelp } from './language/signature';
import { fileName } from './places';
import { problemMarks } from './problem-marks';
import { theme } from './theme';

/** No-break spaces and their like, which BSim refuses and the eye can't tell from plain ones. */
const INVISIBLE = /[\u00A0\u2000-\u200F\u202F\u2060\u3000]/g;

/** Students line up operands and comments with Tab, so it indents only a selection. */
const tab: cm.KeyBinding = {
  key: 'Tab',
  run(view) {
    const { state } = view;
    if (state.readOnly) return false;
    if (!state.selection.main.empty) return indentMore(view);
    view.dispatch(state.replaceSelection(state.facet(indentUnit)), {
      scrollIntoView: true,
      userEvent: 'input',
    });
    return true;
  },
  shift: indentLess,
};

/** The app's own commands have these, and a slip must not delete a line. */
const LEFT_TO_THE_APP = ['Shift-Mod-k', 'Mod-Shift-l', 'Mod-g'];

const keys = [...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...historyKeymap, tab].filter(
  ({ key = '' }) => !LEFT_TO_THE_APP.includes(key),
);

const explainReadOnly = cm.EditorView.domEventHandlers({
  keydown({ key, ctrlKey, metaKey }, { state }) {
    if (!state.readOnly || key.length > 1 || ctrlKey || metaKey) return;
    notify(`${state.facet(fileName)} comes with Beta Lab, and can't be changed here.`);
  },
});

export function extensionsFor(name: string): Extension {
  return [
    fileName.of(name),
    cm.EditorView.contentAttributes.of({
      'aria-label': name,
      'aria-describedby': 'editor-keys',
      tabindex: '0',
    }),
    theme,
    isAssembly(name) ? [breakpointGutter, lineMarks, currentLine] : cm.lineNumbers(),
    problemMarks,
    isAssembly(name) ? [completion, signatureHelp, hoverHelp, definitionOnClick] : [],
    // YAML forbids tabs.
    indentUnit.of(kindOf(name) === 'yaml' ? '  ' : '\t'),
    kindOf(name) === 'prose' ? cm.EditorView.lineWrapping : [],
    EditorState.allowMultipleSelections.of(true),
    history(),
    search({ top: true }),
    bracketMatching(),
    closeBrackets(),
    highlightSelectionMatches({ minSelectionLength: 2 }),
    cm.drawSelection(),
    cm.highlightActiveLineGutter(),
    cm.highlightSpecialChars({ addSpecialChars: INVISIBLE }),
    // Tooltips may be wider than the pane.
    cm.tooltips({ parent: document.body }),
    explainReadOnly,
    cm.keymap.of(keys),
  ];
}
