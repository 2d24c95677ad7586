// What can be told about a program from its instructions, without running it.
import { XP } from './architecture';
import { constantOf, decode, raOf, type Instruction } from './instructions';
import { imageWords, isInstructionAt, type Program } from './program';

const TRAP_VECTOR_WORD = 1;

/** The word indexes of the instructions that pass a test. */
export function findInstructions(
  program: Program,
  test: (instruction: Instruction, word: number) => boolean,
): number[] {
  const found: number[] = [];
  imageWords(program).forEach((word, wordIndex) => {
    const instruction = isInstructionAt(program, wordIndex) ? decode(word, program.profile) : undefined;
    if (instruction && test(instruction, word)) found.push(wordIndex);
  });
  return found;
}

export function instructionsNamed(program: Program, ...names: string[]): number[] {
  return findInstructions(program, ({ name }) => names.includes(name));
}

/** A question whose answer is kept for each program. */
function remembered(ask: (program: Program) => boolean): (program: Program) => boolean {
  const answers = new WeakMap<Program, boolean>();
  return (program) => {
    const answer = answers.get(program) ?? ask(program);
    answers.set(program, answer);
    return answer;
  };
}

export const readsKeys = remembered(
  (program) => program.options.tty && instructionsNamed(program, 'RDCHAR').length > 0,
);

export const hasSupervisorCalls = remembered(
  (program) => findInstructions(program, ({ kind }) => kind === 'trap').length > 0,
);

/** A handler is known by its return through XP, and by a branch or a jump at the vector of illegal instructions. */
export const hasTrapHandler = remembered(
  (program) =>
    findInstructions(program, ({ kind }) => kind === 'branch' || kind === 'jump').includes(
      TRAP_VECTOR_WORD,
    ) && findInstructions(program, ({ kind }, word) => kind === 'jump' && raOf(word) === XP).length > 0,
);

/** Whether it has processes to serve, which shows in a clock or in supervisor calls. */
export function isKernel(program: Program): boolean {
  return program.options.clock || hasSupervisorCalls(program);
}

/** The words that hold a branch to themselves. */
export function selfBranches(program: Program): number[] {
  return findInstructions(program, ({ kind }, word) => kind === 'branch' && constantOf(word) === -1);
}
