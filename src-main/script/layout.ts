import { Refusal } from '../base/refusal';
import { MEMORY_BYTES } from '../beta/architecture';
import type { ByteRange, Program } from '../beta/program';

/** Where steps put things. Two programs with the same layout get their arrays and their stacks at the same addresses. */
export interface MemoryLayout {
  /** For the line that `execute` runs. */
  code: number;
  arrays: number;
  stack: number;
}

/** At the start of free memory, for the code from which steps call. */
const CALL_SITE_BYTES = 256;
const CODE_BYTES = 1024;
const LEAST_BYTES = 4096;
const ROUND_ADDRESS_BYTES = 0x4000;

/** Above the program or, if it has put something high up with `. = ADDRESS`, the longer stretch that this skips. */
export function freeMemoryOf({ image, gaps }: Program): ByteRange {
  const stretches = [{ start: image.length, end: MEMORY_BYTES }, ...gaps];
  const { start, end } = stretches.reduce((a, b) => (b.end - b.start > a.end - a.start ? b : a));
  if (end - start < LEAST_BYTES)
    throw new Refusal('The program fills all of memory, which leaves no room for a test.');
  return { start: 4 * Math.ceil(start / 4), end: Math.min(end, MEMORY_BYTES) };
}

/**
 * The memory that steps use: from `wanted`, unless the program reaches there. Otherwise they start at a round
 * address, with room below it for a solution that is larger than this one.
 */
export function roomForSteps(program: Program, wanted?: number): ByteRange {
  const { start, end } = freeMemoryOf(program);
  const lowest = start + CALL_SITE_BYTES;
  if (wanted !== undefined && wanted >= lowest && wanted + LEAST_BYTES <= end) return { start: wanted, end };
  const unit = end - start > 4 * ROUND_ADDRESS_BYTES ? ROUND_ADDRESS_BYTES : CALL_SITE_BYTES;
  return { start: unit * Math.ceil(lowest / unit + 1), end };
}

/** The stack comes last. Where room is short, the arrays leave it an eighth. */
export function layoutIn({ start, end }: ByteRange, arrayWords: number): MemoryLayout {
  const arrays = start + CODE_BYTES;
  const mostWords = Math.floor(((7 / 8) * (end - arrays)) / 4);
  return { code: start, arrays, stack: arrays + 4 * Math.min(arrayWords, mostWords) };
}
