// The code from which a test calls a procedure. It is part of the program, so a replay shows a call like any other.
import { LP, SP } from '../beta/architecture';
import { instructionsOf, Opcode } from '../beta/instructions';
import { WordKind } from '../beta/program';
import type { Program } from '../beta/program';

export const MOST_ARGUMENTS = 16;
const SITE_WORDS = 3;

const encode = (opcode: number, ra: number, rc: number, constant = 0): number =>
  (opcode << 26) | (rc << 21) | (ra << 16) | constant;

/** `JMP(LP, LP) DEALLOCATE(count) HALT()`: calls the procedure whose address is in LP. */
export function callSiteCode({ profile }: Program, argumentCount: number): number[] {
  const subtract = instructionsOf(profile).find(({ name }) => name === 'SUBC')?.opcode ?? 0;
  return [encode(Opcode.JMP, LP, LP), encode(subtract, SP, SP, 4 * argumentCount), 0];
}

/** The word index of the call site for so many arguments, in `withCallSites(program)`. */
export function callSiteOf({ wordKinds }: Program, argumentCount: number): number {
  return wordKinds.length + SITE_WORDS * argumentCount;
}

/** The program, followed by a call site for each number of arguments. */
export function withCallSites(program: Program): Program {
  const [start, end] = [callSiteOf(program, 0), callSiteOf(program, MOST_ARGUMENTS + 1)];
  const words = new Int32Array(end);
  const image = new Uint8Array(words.buffer);
  image.set(program.image);
  for (let count = 0; count <= MOST_ARGUMENTS; count++)
    words.set(callSiteCode(program, count), callSiteOf(program, count));
  const wordKinds = new Uint8Array(end).fill(WordKind.Instruction, start);
  wordKinds.set(program.wordKinds);
  return { ...program, image, wordKinds, labels: new Map([...program.labels, ['the test', 4 * start]]) };
}
