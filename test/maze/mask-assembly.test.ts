import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assemble } from '../../src-main/beta/assembler/assemble';
import { Machine } from '../../src-main/beta/machine/machine';
import { mazeProgramFiles } from '../../src-main/grading/assignment-files';
import { drawMaze, mazeBytes } from '../../src-main/maze/decode';
import { DOORS } from '../../src-main/maze/doors';
import { assemblyFor } from '../../src-main/maze/mask-assembly';

test('the calculator’s assembly opens its door and nothing else, without a warning', () => {
  fc.assert(
    fc.property(fc.constantFrom(...DOORS), (door) => {
      const { code, data } = assemblyFor(door);
      const files = mazeProgramFiles(`perfect_maze:\n${code}\nRTN()\n${data}\n`);
      const { program, diagnostics } = assemble('main.asm', (name) => files[name]);
      expect(diagnostics).toEqual([]);
      const machine = new Machine(program!, { seed: 1 });
      expect(machine.run(1000)).toBe('halt');
      expect(mazeBytes(machine.bytes)).toEqual(drawMaze([door]));
    }),
    { numRuns: 40 },
  );
});
