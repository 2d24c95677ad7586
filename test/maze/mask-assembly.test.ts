import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assemble } from '../../src-main/beta/assembler/assemble';
import { Machine } from '../../src-main/beta/machine/machine';
import { mazeProgramFiles } from '../support/maze';
import { drawMaze, mazeBytes } from '../../src-main/maze/decode';
import { DOORS } from '../../src-main/maze/doors';
import { assemblyFor } from '../../src-main/maze/mask-assembly';

test('snippets pasted one after another open their doors, with no warning, and leave every register', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...DOORS), { minLength: 1, maxLength: 4 }), (doors) => {
      const run = (snippets: string) => {
        const files = mazeProgramFiles(`perfect_maze:\nCMOVE(11, R1) CMOVE(22, R2)\n${snippets}HALT()\n`);
        const { program, diagnostics } = assemble('main.asm', (name) => files[name]);
        expect(diagnostics).toEqual([]);
        const machine = new Machine(program!, { seed: 1 });
        expect(machine.run(1000)).toBe('halt');
        return machine;
      };
      const pasted = doors.map(assemblyFor).join('');
      // As many words that do nothing, so that the stack lies at the same address.
      const wordCount = doors.reduce((sum, { words }) => sum + 11 + 3 * words.length, 0);
      const machine = run(pasted);
      expect(mazeBytes(machine.bytes)).toEqual(drawMaze(doors));
      expect(machine.registers).toEqual(run('ADD(R31, R31, R31)\n'.repeat(wordCount)).registers);
    }),
    { numRuns: 25 },
  );
});
