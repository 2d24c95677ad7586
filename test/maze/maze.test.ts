import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { drawMaze, mazeBytes, openDoors } from '../../src-main/maze/decode';
import { diagnose } from '../../src-main/maze/diagnosis';
import { doorAtPixel, doorBetween, doorRectangle, DOORS } from '../../src-main/maze/doors';
import { pathBetween } from '../../src-main/maze/graph';
import {
  bitOfPixel,
  cellOfPixel,
  cellOfVisitedBit,
  neighboursOf,
  pixelOfBit,
  pixelOfCell,
  visitedBitOf,
} from '../../src-main/maze/layout';

const cell = fc.integer({ min: 0, max: 255 });
/** A perfect maze: every row is a corridor, and column 0 joins them. */
const COMB = DOORS.filter(({ side, owner }) => side === 'right' || owner % 32 === 0);

describe('doors', () => {
  it('have the words and masks of the assignment', () => {
    expect(doorBetween(0, 1)).toMatchObject({
      words: [24, 32, 40, 48],
      addresses: [160, 192, 224, 256],
      mask: 0xffffff00,
    });
    expect(doorBetween(34, 2)).toMatchObject({ words: [64, 72], byte: 2, mask: 0xffe1ffff });
    expect(doorBetween(255, 223)).toMatchObject({ words: [455, 463], mask: 0xe1ffffff });
  });

  it('exist between neighbours alone', () => {
    for (let a = 0; a < 256; a++) {
      for (let b = 0; b < 256; b++)
        if ('mask' in doorBetween(a, b) !== neighboursOf(a).includes(b)) expect.fail(`${a}, ${b}`);
    }
    expect(DOORS).toHaveLength(8 * 31 + 7 * 32);
    expect(doorBetween(31, 32)).toEqual({ reason: expect.stringContaining('does not wrap') });
    expect(doorBetween(0, 256)).toEqual({ reason: expect.stringContaining('no cell 256') });
  });

  it('open with their masks, and are found by their pixels', () => {
    for (const door of DOORS) {
      const memory = new Uint32Array(1024);
      const maze = mazeBytes(new Uint8Array(memory.buffer));
      maze.set(drawMaze());
      for (const address of door.addresses) memory[address / 4] &= door.mask;
      expect(Buffer.compare(maze, drawMaze([door]))).toBe(0);
      expect(openDoors(maze)).toEqual([door]);
      expect(doorAtPixel(doorRectangle(door))).toEqual(door);
    }
  });
});

it('maps cells, pixels and bits both ways', () => {
  fc.assert(
    fc.property(cell, (index) => {
      const corner = pixelOfCell(index);
      expect(cellOfPixel({ x: corner.x + 7, y: corner.y + 7 })).toBe(index);
      expect(pixelOfBit(bitOfPixel(corner))).toEqual(corner);
      expect(cellOfVisitedBit(visitedBitOf(index))).toBe(index);
    }),
  );
});

describe('a diagnosis', () => {
  it('finds nothing wrong with a perfect maze, and the one path in it', () => {
    expect(diagnose(drawMaze(COMB))).toMatchObject({
      isPerfect: true,
      cycles: [],
      damage: [],
      halfOpenDoors: [],
    });
    expect(pathBetween(COMB, 1, 33)).toEqual([1, 0, 32, 33]);
    expect(pathBetween([], 1, 33)).toBeUndefined();
  });

  it("counts cycles and regions as Euler's formula has them", () => {
    fc.assert(
      fc.property(fc.subarray([...DOORS]), (doors) => {
        const { cycles, regions } = diagnose(drawMaze(doors));
        expect(cycles.length).toBe(doors.length - 256 + regions.length);
        expect(
          cycles.every((ring) =>
            ring.every((member, index) => neighboursOf(member).includes(ring.at(index - 1)!)),
          ),
        ).toBe(true);
      }),
      { numRuns: 30 },
    );
  });

  it('notices any one pixel that is flipped', () => {
    fc.assert(
      fc.property(fc.nat(2111), fc.nat(7), (offset, bit) => {
        const maze = drawMaze(COMB);
        maze[offset] ^= 1 << bit;
        const { isPerfect, damage, halfOpenDoors } = diagnose(maze);
        expect([isPerfect, damage.length + halfOpenDoors.length]).toEqual([false, 1]);
      }),
    );
  });

  it.each([
    [5, 0xe1, 'outer-wall'],
    [3 * 32 + 31, 0, 'outer-wall'],
    [64 * 32, 0xfe, 'outer-wall'],
    [2 * 32, 0, 'wall'],
    [2 * 32, 0xc1, 'floor'],
  ])('names the damage at byte %d', (offset, byte, kind) => {
    const maze = drawMaze();
    maze[offset] = byte;
    expect(diagnose(maze).damage).toMatchObject([{ kind, byteOffset: offset }]);
  });
});
