import { lintGutter, setDiagnostics, type Action, type Diagnostic } from '@codemirror/lint';
import type { EditorState } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { withoutComments } from '../../../src-main/beta/dialect';
import type { Place } from '../../../src-main/protocol/debug';
import type { QuickFix } from '../../../src-main/protocol/language';
import { describePlace, type Problem } from '../../stores/problems';
import { element } from './dom';
import { dialectFacet } from './language/highlighting';
import { fileName, lineAt, rangeOf } from './places';

export const problemMarks = lintGutter();

/** Underlines the problems of the file in the view. */
export function showProblems(
  view: EditorView,
  problems: Problem[],
  applyFix: (fix: QuickFix) => unknown,
): void {
  const { state } = view;
  const diagnostics = problems
    .filter(({ file }) => file === state.facet(fileName))
    .map((problem): Diagnostic => {
      const { severity, message, fix, replay } = problem;
      const actions: Action[] = [];
      if (fix) actions.push({ name: fix.title, apply: () => applyFix(fix) });
      if (replay) actions.push({ name: replay.title, apply: replay.run });
      return {
        ...underlined(state, problem),
        severity,
        message,
        actions,
        renderMessage: () => render(problem),
      };
    });
  view.dispatch(setDiagnostics(state, diagnostics));
}

/** A finding of a run has no end, and stands for the rest of its line's code. */
function underlined(state: EditorState, place: Place): { from: number; to: number } {
  const { doc } = state;
  const codeEnd = withoutComments(lineAt(doc, place.line).text, state.facet(dialectFacet)).trimEnd().length;
  return rangeOf(doc, { ...place, endColumn: place.endColumn ?? Math.max(place.column, codeEnd + 1) });
}

function render({ message, remedy, notes = [] }: Problem): HTMLElement {
  return element(
    'div',
    '',
    element('strong', '', message),
    element('p', '', remedy),
    ...notes.map(({ message, place }) => element('p', 'muted', message, place && ` ${describePlace(place)}`)),
  );
}
