// What the code says about the stack, without running it.
import { BP, R31, registerName, SP, wordIndexOf } from '../beta/architecture';
import { constantOf, decode, destinationOf, raOf, rcOf } from '../beta/instructions';
import { COURSE_PROFILE } from '../beta/profiles';
import { imageWords, isInstructionAt } from '../beta/program';
import type { Program } from '../beta/program';

const LONGEST_PROLOGUE = 128;
/** The instructions that work on the stack are the same in all. */
const ANY_PROFILE = COURSE_PROFILE;

/** The address of argument `index`, from 0, of a call that was made with this SP. */
export function argumentAddress(entrySp: number, index: number): number {
  return entrySp - 4 * (index + 1);
}

/** The first `count` arguments of a call that was made with this SP. */
export function argumentsAt(memory: Int32Array, entrySp: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => memory[wordIndexOf(argumentAddress(entrySp, index))]);
}

/** The address that the program's `CMOVE(…, SP)` starts the stack at. */
export function stackBaseOf(program: Program): number | undefined {
  const start = imageWords(program).find(
    (word, wordIndex) =>
      isInstructionAt(program, wordIndex) &&
      decode(word, program.profile)?.name === 'ADDC' &&
      raOf(word) === R31 &&
      rcOf(word) === SP,
  );
  return start === undefined ? undefined : constantOf(start);
}

/** How many bytes the instruction adds to SP, as PUSH, ALLOCATE and DEALLOCATE do. */
function spChangeOf(word: number): number {
  if (raOf(word) !== SP || rcOf(word) !== SP) return 0;
  const name = decode(word, ANY_PROFILE)?.name;
  if (name === 'ADDC') return constantOf(word);
  return name === 'SUBC' ? -constantOf(word) : 0;
}

/** How many arguments the caller removes at the word that a call returns to. */
export function argumentCountAt(memory: Int32Array, returnWord: number): number {
  return Math.max(0, -spChangeOf(memory[returnWord]) >> 2);
}

/** The words that a procedure's prologue puts on the stack: a register for each PUSH, and null for a local. */
export function prologueOf(memory: Int32Array, entryWord: number): (number | null)[] {
  const slots: (number | null)[] = [];
  for (const word of memory.subarray(entryWord, entryWord + LONGEST_PROLOGUE)) {
    const addedWords = spChangeOf(word) >> 2;
    if (addedWords > 0) slots.push(...new Array<null>(Math.min(addedWords, LONGEST_PROLOGUE)).fill(null));
    else if (
      decode(word, ANY_PROFILE)?.kind === 'store' &&
      raOf(word) === SP &&
      constantOf(word) === -4 &&
      slots.length > 0
    ) {
      slots[slots.length - 1] = rcOf(word);
    } else if (destinationOf(word, ANY_PROFILE) !== BP) break;
  }
  return slots;
}

export function slotNames(prologue: (number | null)[]): string[] {
  let locals = 0;
  return prologue.map((register) =>
    register === null ? `local ${++locals}` : `saved ${registerName(register)}`,
  );
}
