import fc from 'fast-check';
import { expect, test } from 'vitest';
import { datapathOf } from '../../../src-main/beta/machine/datapath';
import { Machine } from '../../../src-main/beta/machine/machine';
import { programOf } from '../../support/programs';
import { randomPrograms } from '../../support/random-programs';

// The datapath computes from the instruction table, so this also holds the interpreter's switch to that table.
test('the datapath foretells what each step does', () => {
  const kinds = new Set();
  fc.assert(
    fc.property(randomPrograms(), (program) => {
      const machine = new Machine(program, { seed: 1, clock: () => 0 });
      machine.typeKeys('k');
      for (let step = 0; step < 200 && !machine.standstill; step++) {
        const { kind, nextPc, writeRegister, writeData, signals, aluResult, readData2 } = datapathOf(machine);
        const expected = [...Uint32Array.from(machine.registers)];
        if (signals.WERF && writeRegister !== 31) expected[writeRegister] = writeData;
        const storedWord = machine.mmu.wordIndex(machine.pc, aluResult);
        machine.run(1);
        kinds.add(kind);
        expect(machine.pc >>> 0).toBe(nextPc);
        if (kind !== 'privileged') expect(String(Uint32Array.from(machine.registers))).toBe(String(expected));
        if (signals.WR && !(machine.mmu.isSegmented && aluResult >= 2 ** 32 - 8))
          expect(machine.memory[storedWord] >>> 0).toBe(readData2);
      }
    }),
  );
  expect(kinds.size).toBe(8);
});

test('control signals are those of the course', () => {
  const machine = new Machine(programOf('SUBC(R1, 1, R2) ST(R2, 64) LDR(0, R3) BNE(R2, 0)'), { seed: 1 });
  const signals = [0, 1, 2, 3].map(() => [datapathOf(machine).signals, machine.run(1)][0]);
  expect(signals).toMatchObject([
    { ALUFN: 'SUB', BSEL: 1, WDSEL: 1, WERF: 1, WR: 0, RA2SEL: null },
    { ALUFN: 'ADD', BSEL: 1, RA2SEL: 1, WERF: 0, WR: 1 },
    { ALUFN: 'A', ASEL: 1, WDSEL: 2 },
    { PCSEL: 1, WDSEL: 0, ALUFN: null },
  ]);
});
