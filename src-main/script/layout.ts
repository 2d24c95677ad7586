import { Refusal } from '../base/refusal';
import { hex, MEMORY_BYTES } from '../beta/architecture';

/** Where steps put things. Two programs with the same layout get their arrays and their stacks at the same addresses. */
export interface MemoryLayout {
  /** For the line that `execute` runs. */
  code: number;
  arrays: number;
  stack: number;
}

const CODE_BYTES = 1024;
const LEAST_STACK_BYTES = 1024;
const PAGE_BYTES = 0x4000;

/** The first address for steps: a round one, with room below it for a solution that is larger than this one. */
export function startAbove(programBytes: number): number {
  return PAGE_BYTES * Math.ceil(programBytes / PAGE_BYTES + 1);
}

/** The stack comes last, and may grow to the top of memory. */
export function layoutFrom(start: number, arrayWords: number): MemoryLayout {
  const arrays = start + CODE_BYTES;
  const stack = arrays + 4 * arrayWords;
  if (stack + LEAST_STACK_BYTES > MEMORY_BYTES)
    throw new Refusal(
      `From ${hex(start, 1)} on, memory has no room for the arrays and the stack. Make the program smaller, or set "memory" in assignment.yaml.`,
    );
  return { code: start, arrays, stack };
}
