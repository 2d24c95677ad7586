import { MEMORY_WORDS, SUPERVISOR_BIT, wordIndexOf } from '../architecture';

/** An LD or ST address with one of these bits set lies past the end of memory. */
export const PAST_MEMORY = 0x7ffc0000;

/** The PC after the instruction at `pc`, in the same mode. */
export function followingPc(pc: number): number {
  return (pc & SUPERVISOR_BIT) | ((pc + 4) & 0x7fffffff);
}

/** Where a JMP lands. It may leave supervisor mode, unless `kalways` is on, but never enters it. */
export function jumpTarget(pc: number, base: number, kalways: boolean): number {
  return (pc & (kalways ? pc : base) & SUPERVISOR_BIT) | (base & 0x7ffffffc);
}

/** Numbers the words of memory once for user mode, and then once more for supervisor mode. */
export function slotOf(pc: number): number {
  return wordIndexOf(pc) + (pc < 0 ? MEMORY_WORDS : 0);
}
