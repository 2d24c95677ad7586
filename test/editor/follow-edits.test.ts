import { history, moveLineDown, moveLineUp, undo } from '@codemirror/commands';
import { EditorState } from '@codemirror/state';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { followEdits } from '../../src-renderer/panes/editor/debugging/follow-edits';
import { anchorAt, findLine } from '../../src-renderer/stores/line-anchor';

const markAt = (text, line) => ({ line, anchor: anchorAt(text.split('\n'), line) });

// The mark is on line 2, which reaches from offset 4 to offset 8.
const doc = 'one\n\ttwo\nthree';

test.each([
  ['a line added above', { from: 0, insert: 'new\n' }, [3]],
  ['Enter at the start of the line', { from: 4, insert: '\n' }, [3]],
  ['Enter after the indent', { from: 5, insert: '\n' }, [3]],
  ['Enter at the end of the line', { from: 8, insert: '\n' }, [2]],
  ['the line retyped', { from: 4, to: 8, insert: 'x' }, [2]],
  ['the line above deleted', { from: 0, to: 4 }, [1]],
  ['the line joined to the one above', { from: 3, to: 4 }, [1]],
  ['the line deleted', { from: 4, to: 9 }, []],
  ['the line deleted with the line end before it', { from: 3, to: 8 }, []],
  ['everything pasted over', { from: 0, to: 14, insert: 'a\nb\nc\nd' }, [2]],
  ['everything pasted over, with the line elsewhere', { from: 0, to: 14, insert: 'a\nb\nc\ntwo' }, [4]],
  ['everything deleted', { from: 0, to: 14 }, []],
])('%s', (_, changes, lines) => {
  const edit = EditorState.create({ doc }).update({ changes });
  const { placed } = followEdits({ placed: [markAt(doc, 2)], removed: [] }, edit);
  expect(placed.map(({ line }) => line)).toEqual(lines);
});

test('a mark is on its line whenever that is there, through any moves, deletions and undos', () => {
  function deleteLine({ state, dispatch }) {
    const { from, to } = state.doc.lineAt(state.selection.main.head);
    if (to < state.doc.length) dispatch(state.update({ changes: { from, to: to + 1 } }));
  }
  const action = fc.tuple(fc.nat(4), fc.constantFrom(moveLineDown, moveLineUp, deleteLine, undo));
  fc.assert(
    fc.property(fc.array(action, { maxLength: 12 }), (actions) => {
      let state = EditorState.create({ doc: 'a\nb\nMARKED\nb\nc', extensions: history() });
      let marks = { placed: [markAt(state.doc.toString(), 3)], removed: [] };
      for (const [line, command] of actions) {
        state = state.update({
          selection: { anchor: state.doc.line(1 + (line % state.doc.lines)).from },
        }).state;
        command({ state, dispatch: (edit) => ([state, marks] = [edit.state, followEdits(marks, edit)]) });
        const lines = state.doc.toJSON();
        expect(marks.placed.map(({ line }) => lines[line - 1])).toEqual(
          lines.filter((text) => text === 'MARKED'),
        );
      }
    }),
  );
});

test.each([
  ['lines added above', 'x\nx\nPOP\na\nPOP\nb', 5],
  ['the line itself changed', 'x\nPOP\na\nPUSH\nb', 4],
  ['another indentation', '\tPOP\n\ta\n\tPOP\n\tb', 3],
  ['nothing like it', 'x\ny', undefined],
])('a line is found again by its text: %s', (_, text, line) => {
  expect(findLine(text.split('\n'), markAt('POP\na\nPOP\nb', 3))).toBe(line);
});
