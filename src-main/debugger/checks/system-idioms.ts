// What kernels, trap handlers and a course's test drivers do on purpose, though it would be a mistake elsewhere.
import { BP } from '../../beta/architecture';
import { hasTrapHandler, isKernel } from '../../beta/inspect-program';
import { decode } from '../../beta/instructions';
import type { Machine } from '../../beta/machine/machine';
import { imageWord, isInstructionAt, placeOfWord, WordKind, type Program } from '../../beta/program';
import { prologueOf } from '../stack-layout';

/** A call that is followed by its argument, such as a message in `.text`, returns to the code after that. */
export function returnsPastData({ program, mmu }: Machine, returnWord: number, target: number): boolean {
  return program.wordKinds[returnWord] === WordKind.Data && isInstructionAt(program, mmu.wordIndex(target));
}

/** In system code, a procedure that builds no frame passes its values in whichever registers it likes. */
export function hasOwnConvention({ program, memory }: Machine, entryWord: number): boolean {
  const isSystemCode = isKernel(program) || hasTrapHandler(program) || isInDriver(program, entryWord);
  return isSystemCode && !prologueOf(memory, entryWord).includes(BP);
}

/** A driver is the file that holds the checkoff, in a program of several files. */
function isInDriver(program: Program, wordIndex: number): boolean {
  return (
    program.sourceMap.files.length > 1 &&
    placeOfWord(program, wordIndex)?.file === program.checkoff?.place.file
  );
}

/**
 * Whether the next word is there for the program's trap handler to carry out: an opcode that the machine lacks or has
 * switched off, written as an instruction, as an opcode alone, or as one word of data amid code.
 */
export function isForTrapHandler({ program, pcWord, nextWord }: Machine): boolean {
  if (!hasTrapHandler(program) || nextWord >>> 0 !== imageWord(program, pcWord)) return false;
  const instruction = decode(nextWord, program.profile);
  const isMissing =
    !instruction || instruction.kind === 'trap' || instruction.needs === 'mul' || instruction.needs === 'div';
  const isCode = (wordIndex: number): boolean => isInstructionAt(program, wordIndex);
  const isBareOpcode = nextWord << 6 === 0;
  return isMissing && (isCode(pcWord) || isBareOpcode || (isCode(pcWord - 1) && isCode(pcWord + 1)));
}
