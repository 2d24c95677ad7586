import { MEMORY_BYTES } from '../../../../src-main/beta/architecture';

/** The unsigned word at an address that is in memory. */
export type WordAt = (byteAddress: number) => number;

/** Why `wordCount` words can't lie at an address, to end a sentence about the address. Undefined if they can. */
export function whyNoRoom(byteAddress: number, wordCount: number): string | undefined {
  if (byteAddress >= MEMORY_BYTES) return 'is outside memory';
  if (byteAddress % 4 !== 0) return 'is no multiple of 4';
  if (byteAddress + 4 * wordCount > MEMORY_BYTES) return 'is too near the end of memory';
  return undefined;
}
