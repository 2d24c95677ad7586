// The code from which a test calls a procedure. It is part of the program, so a replay shows a call like any other.
import { LP, MEMORY_WORDS, SP, SUPERVISOR_BIT, wordIndexOf } from '../beta/architecture';
import { instructionsOf, Opcode } from '../beta/instructions';
import type { Machine } from '../beta/machine/machine';
import { COURSE_PROFILE } from '../beta/profiles';
import { WordKind } from '../beta/program';
import type { Program } from '../beta/program';
import { Refusal } from '../base/refusal';
import type { Input } from '../debugger/history/inputs';
import { freeMemoryOf } from '../script/layout';

const MOST_ARGUMENTS = 16;
const SITE_WORDS = 3;
/** The same on every machine. */
const SUBC = instructionsOf(COURSE_PROFILE).find(({ name }) => name === 'SUBC')?.opcode ?? 0;

const encode = (opcode: number, ra: number, rc: number, constant = 0): number =>
  (opcode << 26) | (rc << 21) | (ra << 16) | constant;

/** `JMP(LP, LP) DEALLOCATE(count) HALT()`: calls the procedure whose address is in LP. */
function callSiteCode(argumentCount: number): number[] {
  return [encode(Opcode.JMP, LP, LP), encode(SUBC, SP, SP, 4 * argumentCount), 0];
}

/** The word index of the call site for so many arguments, in `withCallSites(program)`. */
function callSiteOf(program: Program, argumentCount: number): number {
  // A word of zeros comes first, to halt a program that runs off its end.
  return freeMemoryOf(program).start / 4 + 1 + SITE_WORDS * argumentCount;
}

/**
 * The program, with a call site for each number of arguments where its free memory starts. The browser's machine has
 * only as much memory as the image, so there the image also takes in the room for arrays and a stack.
 */
export function withCallSites(program: Program): Program {
  const [start, end] = [callSiteOf(program, 0), callSiteOf(program, MOST_ARGUMENTS + 1)];
  const length =
    program.profile.family === 'browser' ? MEMORY_WORDS : Math.max(end, program.wordKinds.length);
  const words = new Int32Array(length);
  const image = new Uint8Array(words.buffer);
  image.set(program.image);
  for (let count = 0; count <= MOST_ARGUMENTS; count++)
    words.set(callSiteCode(count), callSiteOf(program, count));
  const wordKinds = new Uint8Array(length);
  wordKinds.set(program.wordKinds);
  wordKinds.fill(WordKind.Instruction, start, end);
  return { ...program, image, wordKinds, labels: new Map([...program.labels, ['the test', 4 * start]]) };
}

/** What pushes the arguments, last first, and leaves the machine at a call site. `program` is the one without them. */
export function inputsToCall(
  machine: Machine,
  program: Program,
  entryAddress: number,
  args: number[],
): Input[] {
  if (args.length > MOST_ARGUMENTS) throw new Refusal(`A call takes at most ${MOST_ARGUMENTS} arguments.`);
  const [stackPointer, mode] = [machine.registers[SP], machine.pc & SUPERVISOR_BIT];
  const site = callSiteOf(program, args.length);
  const word = (wordIndex: number, value: number): Input[] =>
    machine.memory[wordIndex] === (value | 0) ? [] : [{ kind: 'word', byteAddress: 4 * wordIndex, value }];
  return [
    // A stack that the program has set up just past its end may have overwritten the call site.
    ...callSiteCode(args.length).flatMap((value, index) => word(site + index, value)),
    ...args.flatMap((value, index) => word(wordIndexOf(stackPointer) + args.length - 1 - index, value)),
    { kind: 'register', register: SP, value: stackPointer + 4 * args.length },
    { kind: 'register', register: LP, value: entryAddress | mode },
    { kind: 'jump', pc: (4 * site) | mode },
  ];
}
