// Which registers an instruction reads and writes, in a form that a hot loop can use without a branch.
import { R31 } from '../architecture';
import { decode, destinationOf, Privileged, raOf, rcOf } from '../instructions';
import type { MachineProfile } from '../profiles';

/**
 * The bits of a table entry: three masks that are ORed into a register's number, and are R31 where the instruction
 * has no such operand; the position of the second source's field; and whether the result comes from memory.
 */
const [SECOND_MASK, DESTINATION_MASK, SECOND_FIELD, LOADS] = [5, 10, 15, 20];
const [RB_POSITION, RC_POSITION] = [11, 21];
const READS_A_REGISTER: number[] = [Privileged.WRCHAR, Privileged.SEED];

/** An entry for each opcode, and after those one for each privileged instruction. */
export type OperandTable = Int32Array;

export function operandTableOf(profile: MachineProfile): OperandTable {
  const unless = (isUsed: boolean): number => (isUsed ? 0 : R31);
  return Int32Array.from({ length: 128 }, (_, index) => {
    const word = index < 64 ? index << 26 : index - 64;
    const instruction = decode(word, profile);
    const kind = instruction?.kind ?? 'trap';
    const readsFirst =
      instruction?.kind === 'privileged'
        ? READS_A_REGISTER.includes(instruction.code)
        : kind !== 'loadRelative' && kind !== 'trap';
    return (
      unless(readsFirst) |
      (unless(kind === 'operate' || kind === 'store') << SECOND_MASK) |
      (destinationOf(word, profile) << DESTINATION_MASK) |
      ((kind === 'store' ? RC_POSITION : RB_POSITION) << SECOND_FIELD) |
      (Number(kind === 'load' || kind === 'loadRelative') << LOADS)
    );
  });
}

export const operandsOf = (table: OperandTable, word: number): number =>
  table[word >>> 26 || 64 + (word & 63)];

/** Each gives R31, which causes no hazard, where the instruction has no such operand. */
export const firstSource = (word: number, operands: number): number => raOf(word) | (operands & 31);
export const secondSource = (word: number, operands: number): number =>
  ((word >>> (operands >> SECOND_FIELD)) | (operands >> SECOND_MASK)) & 31;
export const destination = (word: number, operands: number): number =>
  rcOf(word) | ((operands >> DESTINATION_MASK) & 31);

/** 1 for LD and LDR, and otherwise 0. */
export const loads = (operands: number): number => operands >> LOADS;
