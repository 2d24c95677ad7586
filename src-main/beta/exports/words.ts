import { WORD_BYTES } from '../architecture';
import type { Program } from '../program';

/** One unsigned word of the image. Bytes past its end are zero, as in memory. */
export function imageWord({ image }: Program, wordIndex: number): number {
  const at = wordIndex * WORD_BYTES;
  return (image[at] | (image[at + 1] << 8) | (image[at + 2] << 16) | (image[at + 3] << 24)) >>> 0;
}

export function imageWords(program: Program): number[] {
  return Array.from(program.wordKinds, (_, wordIndex) => imageWord(program, wordIndex));
}
