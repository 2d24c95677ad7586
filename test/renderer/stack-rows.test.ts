import fc from 'fast-check';
import { expect, test } from 'vitest';
import { StackRows } from '../../src-renderer/panes/stack/stack-rows';

const call = (entrySp, argumentNames = []) => ({
  procedure: 'f',
  entrySp,
  argumentNames,
  savedNames: ['saved LP'],
  callPlace: null,
});
const allRows = (rows) => Array.from({ length: rows.count }, (_, index) => rows.at(index));

test('a call’s words lie under its heading, newest first', () => {
  const stack = {
    baseAddress: 100,
    bytes: new Uint8Array(16),
    frames: [call(112, ['a', 'b'])],
    hiddenFrames: 0,
  };
  const described = allRows(new StackRows(stack, false)).map((row) =>
    row.kind === 'heading' ? `#${row.depth}` : `${row.byteAddress} ${row.name}`,
  );
  expect(described).toEqual(['#1', '116 ', '112 saved LP', '108 a', '104 b', '#0', '100 ']);
  expect(new StackRows(stack, true).count).toBe(2);
});

test('every word has one row, however the program has unbalanced the stack', () => {
  const calls = fc.array(
    fc.tuple(fc.nat(200), fc.nat(5)).map(([entrySp, count]) => call(entrySp, Array(count).fill('x'))),
  );
  fc.assert(
    fc.property(fc.nat(20), calls, (words, frames) => {
      const rows = new StackRows(
        { baseAddress: 60, bytes: new Uint8Array(4 * words), frames, hiddenFrames: 0 },
        false,
      );
      const slots = allRows(rows).filter((row) => row.kind === 'slot');
      expect(slots.map((slot) => slot.byteAddress)).toEqual(
        Array.from({ length: words + 1 }, (_, index) => 60 + 4 * (words - index)),
      );
      for (const slot of slots) expect(rows.at(rows.rowOf(slot.byteAddress)!)).toEqual(slot);
    }),
  );
});
