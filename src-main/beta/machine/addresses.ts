import { SUPERVISOR_BIT } from '../architecture';

/** The bits of an address that choose a word. */
export const WORD_ADDRESS_BITS = 0x7ffffffc;

/** The PC after the instruction at `pc`, in the same mode. */
export function followingPc(pc: number): number {
  return (pc & SUPERVISOR_BIT) | ((pc + 4) & 0x7fffffff);
}

/** Where a JMP lands. It may leave supervisor mode, unless `kalways` is on, but never enters it. */
export function jumpTarget(pc: number, base: number, kalways: boolean): number {
  return (pc & (kalways ? pc : base) & SUPERVISOR_BIT) | (base & WORD_ADDRESS_BITS);
}
