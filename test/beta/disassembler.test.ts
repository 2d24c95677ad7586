import fc from 'fast-check';
import { expect, test } from 'vitest';
import { disassemble } from '../../src-main/beta/disassembler';
import { instructionsOf } from '../../src-main/beta/instructions';
import { imageWords } from '../../src-main/beta/program';
import { programOf } from '../support/programs';

const FIELD_BITS = {
  operate: 0x3fff800,
  jump: 0x3ff0000,
  loadRelative: 0x3e0ffff,
  trap: 0xffff,
  privileged: 0,
};

test('what is disassembled assembles to the same word', () => {
  const unlabelled = programOf('HALT()');
  fc.assert(
    fc.property(
      fc.constantFrom(...instructionsOf(unlabelled.profile)),
      fc.integer(),
      ({ kind, opcode, code = 0 }, bits) => {
        const unusedRa = kind === 'loadRelative' ? 31 << 16 : 0;
        const word = (opcode << 26) | code | unusedRa | (bits & (FIELD_BITS[kind] ?? 0x3ffffff));
        expect(imageWords(programOf(`. = 0x20000\n${disassemble(word, 0x20000, unlabelled)}`)).at(-1)).toBe(
          word,
        );
      },
    ),
    { numRuns: 400 },
  );
});

test('it uses labels and the shorthand that students write', () => {
  const lines = [
    'CMOVE(-3, R1)',
    'MOVE(SP, BP)',
    'CALL(end)',
    'BR(top)',
    'BNE(R2, end)',
    'LD(end, R4)',
    'RTN()',
    'LONG(0xFFFFFFFF)',
  ];
  const program = programOf(`top: ${lines.join(' ')}\nend:`);
  expect([...imageWords(program)].map((word, index) => disassemble(word, 4 * index, program))).toEqual(lines);
});
