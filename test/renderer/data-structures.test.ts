import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Bitmap } from '../../src-main/data-views/bitmap';
import { declarationOf, formOf } from '../../src-renderer/panes/data-view/form';
import { walkHeap } from '../../src-renderer/panes/data-view/structures/heap';
import { walkList } from '../../src-renderer/panes/data-view/structures/linked-list';
import { currentSlice } from '../../src-renderer/panes/data-view/structures/slice';
import { dataViewSchema } from '../../src-main/data-views/declaration';

const TOP = 0x40000;

function memoryOf(words: Record<number, number>) {
  return (byteAddress: number) => {
    expect(byteAddress % 4 === 0 && byteAddress >= 0 && byteAddress < TOP).toBe(true);
    return (words[byteAddress] ?? 0) >>> 0;
  };
}

test.each([
  [0, { kind: 'null' }],
  [100, { kind: 'cycle', index: 0 }],
  [TOP - 8, { kind: 'cycle', index: 1 }],
  [102, { kind: 'wild', pointer: 102, reason: 'is no multiple of 4' }],
  [TOP - 4, { kind: 'wild', pointer: TOP - 4, reason: 'is too near the end of memory' }],
  [-4, { kind: 'wild', pointer: 2 ** 32 - 4, reason: 'is outside memory' }],
])('a list whose second record points to %i', (pointer, end) => {
  const wordAt = memoryOf({ 104: TOP - 8, [TOP - 4]: pointer });
  expect(walkList(wordAt, 100, ['size', 'next'], 0)).toEqual({ records: [100, TOP - 8], end });
});

test('a heap is read by its own record layout', () => {
  const blocks = [
    { byteAddress: TOP - 28, end: TOP - 12 },
    { byteAddress: TOP - 12, end: TOP },
  ];
  const inWords = { fields: ['next', 'size'], sizeUnit: 'words', sizeIncludesHeader: false };
  const inBytes = { fields: ['size', 'next'], sizeUnit: 'bytes', sizeIncludesHeader: true };
  expect(walkHeap(memoryOf({ [TOP - 24]: 2, [TOP - 8]: 1 }), TOP - 28, TOP, inWords)).toEqual({ blocks });
  expect(walkHeap(memoryOf({ [TOP - 28]: 16, [TOP - 12]: 12 }), TOP - 28, TOP, inBytes)).toEqual({ blocks });
});

test('whatever a heap holds, its blocks lie end to end, up to its end or to the header that is broken', () => {
  const format = fc.record({
    fields: fc.constantFrom(['size'], ['next', 'size'], ['size', 'next', 'owner']),
    sizeUnit: fc.constantFrom('words', 'bytes'),
    sizeIncludesHeader: fc.boolean(),
  });
  const words = fc.array(fc.oneof({ arbitrary: fc.nat(12), weight: 5 }, fc.integer()), {
    minLength: 1,
    maxLength: 40,
  });
  fc.assert(
    fc.property(words, format, (words, format) => {
      const start = TOP - 4 * words.length;
      const wordAt = memoryOf(Object.fromEntries(words.map((word, index) => [start + 4 * index, word])));
      const { blocks, brokenAt } = walkHeap(wordAt, start, TOP, format);
      expect([...blocks.map(({ byteAddress }) => byteAddress), brokenAt ?? TOP]).toEqual([
        start,
        ...blocks.map(({ end }) => end),
      ]);
    }),
  );
});

test('the slice is that of the innermost call whose arguments fit the array', () => {
  const array = { byteAddress: 400, length: 10 };
  const call = (procedure, ...argumentValues) => ({ procedure, argumentValues });
  const byAddress = [call('sort', 400, 10), call('sort', 408, 3), call('swap', 408, 412)];
  expect(currentSlice(byAddress, { address: 1, length: 2 }, array)).toEqual({
    procedure: 'sort',
    first: 2,
    end: 5,
  });
  const byIndex = [call('sort', 400, 4, 9), call('swap', 400, 5, 6)];
  expect(currentSlice(byIndex, { procedures: ['sort'], first: 2, last: 3 }, array)).toEqual({
    procedure: 'sort',
    first: 4,
    end: 10,
  });
  expect(
    currentSlice([call('main'), call('sort', 400, 11)], { address: 1, length: 2 }, array),
  ).toBeUndefined();
});

test('in any format, each pixel has bits of its own, and the bits lead back to it', () => {
  const format = fc.record({
    byteAddress: fc.constant(64),
    width: fc.integer({ min: 1, max: 40 }),
    height: fc.integer({ min: 1, max: 4 }),
    bitsPerPixel: fc.constantFrom(1, 2, 4, 8, 32),
    leftmost: fc.constantFrom('low', 'high'),
    firstRow: fc.constantFrom('top', 'bottom'),
    paddedRows: fc.boolean(),
  });
  fc.assert(
    fc.property(format, fc.nat(), (format, pixel) => {
      const bitmap = new Bitmap(format);
      const point = { x: pixel % format.width, y: Math.floor(pixel / format.width) % format.height };
      const spot = bitmap.spotAt(point)!;
      expect(spot.byteAddress).toBeLessThan(64 + 4 * bitmap.wordCount);
      expect(bitmap.areasOf(spot)).toEqual([{ ...point, width: 1, height: 1 }]);
      expect(bitmap.valueIn(1 << spot.bit, spot.bit)).toBe(1);
      expect(bitmap.valueIn(-1, spot.bit)).toBe(2 ** format.bitsPerPixel - 1);
    }),
  );
  const format8 = {
    byteAddress: 0,
    width: 5,
    height: 2,
    bitsPerPixel: 8,
    leftmost: 'high',
    firstRow: 'bottom',
    paddedRows: true,
  };
  expect(new Bitmap(format8).spotAt({ x: 1, y: 0 })).toEqual({ byteAddress: 8, bit: 16 });
});

test.each([
  { kind: 'array', at: 'a', length: 4, slice: { procedures: ['sort'], first: 1, end: 3 } },
  { kind: 'bitmap', at: 0, width: 8, height: '[rows]', bitsPerPixel: 4, paddedRows: true },
  { kind: 'list', at: 'R1', fields: ['next', 'key'], null: -1 },
  { kind: 'heap', at: 'R26', end: 0x40000, fields: ['size'], sizeIncludesHeader: true },
])('the dialog gives back a view of kind $kind as it was', (written) => {
  const view = dataViewSchema.parse({ id: 'v', title: 'V', ...written });
  expect(declarationOf('v', view.kind, 'V', formOf(view.kind, view))).toEqual(view);
});
