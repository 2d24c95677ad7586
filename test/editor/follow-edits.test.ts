import { EditorState } from '@codemirror/state';
import { expect, test } from 'vitest';
import { followEdits } from '../../src-renderer/panes/editor/debugging/follow-edits';

// The mark is on line 2, which reaches from offset 4 to offset 8.
const doc = 'one\n\ttwo\nthree';

test.each([
  ['a line added above', { from: 0, insert: 'new\n' }, [3]],
  ['Enter at the start of the line', { from: 4, insert: '\n' }, [3]],
  ['Enter after the indent', { from: 5, insert: '\n' }, [3]],
  ['Enter at the end of the line', { from: 8, insert: '\n' }, undefined],
  ['the line retyped', { from: 4, to: 8, insert: 'x' }, undefined],
  ['the line above deleted', { from: 0, to: 4 }, [1]],
  ['the line joined to the one above', { from: 3, to: 4 }, [1]],
  ['the line deleted', { from: 4, to: 9 }, []],
  ['the line deleted with the line end before it', { from: 3, to: 8 }, []],
  ['everything pasted over', { from: 0, to: 14, insert: 'a\nb\nc\nd' }, undefined],
  ['everything deleted', { from: 0, to: 14 }, []],
])('%s', (_, changes, lines) => {
  const moved = followEdits([{ line: 2 }], EditorState.create({ doc }).update({ changes }));
  expect(moved?.map(({ line }) => line)).toEqual(lines);
});
