import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hex } from '../../src-main/beta/architecture';
import { drawMaze } from '../../src-main/maze/decode';
import { DOORS } from '../../src-main/maze/doors';
import { judgeMask } from '../../src-main/maze/mask-practice';
import { parseWord } from '../../src-main/base/typed-word';

test('every door’s own mask is right, however it is typed', () => {
  for (const { cells, mask } of DOORS) {
    const typings = [
      hex(mask),
      hex(mask).slice(2).toLowerCase(),
      ` ${mask} `,
      `${mask | 0}`,
      mask.toString(2).padStart(32, '0').replace(/.{8}/g, '$& '),
    ];
    for (const typed of typings)
      expect(judgeMask(cells[1], cells[0], typed), typed).toMatchObject({ correct: true, mask });
  }
});

test('a mask is right exactly when it turns the closed maze into the one with that door open', () => {
  const byte = fc.constantFrom(0xff, 0xff, 0xff, 0x00, 0xe1, 0x3f, 0xc0, 0x7f);
  fc.assert(
    fc.property(fc.constantFrom(...DOORS), fc.tuple(byte, byte, byte, byte), (door, bytes) => {
      const mask = Buffer.from(bytes).readUInt32LE();
      const words = new Uint32Array(drawMaze().buffer);
      for (const word of door.words) words[word] &= mask;
      expect(judgeMask(...door.cells, hex(mask)).correct).toBe(
        Buffer.from(words.buffer).equals(drawMaze([door])),
      );
    }),
    { numRuns: 500 },
  );
});

test.each([
  [2, 34, '0x001E0000', 'inverted'],
  [2, 34, '0xFFFFE1FF', 'in byte 1, which belongs to another cell'],
  [2, 34, '0xFFFF87FF', 'order of the screen'],
  [2, 34, '0xFF00FFFF', 'door in a right wall'],
  [2, 3, '0xFFE1FFFF', 'door in a top wall'],
  [0, 32, '0xE1', 'all eight digits'],
  [0, 32, '0xFFFFFFFF', 'changes nothing'],
  [0, 32, '0xFFFFFFF0', 'leaves bit 4 of the door closed and clears bit 0'],
  [0, 1, '0xFFFFFFFF00', 'more than 32 bits'],
  [0, 1, 'no idea', 'as a number'],
  [0, 1, '', 'as a number'],
  [31, 32, '0x00FFFFFF', 'not neighbours'],
])('for cells %i and %i, %s is told: %s', (cellA, cellB, typed, explanation) => {
  expect(judgeMask(cellA, cellB, typed)).toMatchObject({
    correct: false,
    explanation: expect.stringContaining(explanation),
  });
});

test('a typed word is a whole number of at most 32 bits', () => {
  expect(['42', '-1', '0xff', '0b1_0', '4294967295'].map(parseWord)).toEqual([
    42,
    2 ** 32 - 1,
    255,
    2,
    2 ** 32 - 1,
  ]);
  for (const text of ['', '1.5', '1e3', '4294967296', '-2147483649', '0x'])
    expect(parseWord(text)).toBeUndefined();
});
