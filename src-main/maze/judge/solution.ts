import { LP, wordIndexOf } from '../../beta/architecture';
import type { Diagnostic } from '../../beta/diagnostic';
import { rcOf, relativeTarget } from '../../beta/instructions';
import { placeOfWord } from '../../beta/program';
import type { Program } from '../../beta/program';
import { Refusal } from '../../base/refusal';
import { Solution } from '../../checking/solution';
import { locateMaze, MAZE_ADDRESS, VISITED_ADDRESS } from '../layout';
import { MAZE_PARAMETERS, MAZE_PROCEDURE } from '../procedure';

/** `main.asm` loads the stack's address from a signed 16-bit constant. */
const HIGHEST_STACK_ADDRESS = 0x7fff;
/** `main__` ends with the call of the solution, the removal of its arguments, and a HALT. */
const MAIN_WORDS_FROM_CALL = 3;
const MOVED_BACK = {
  message: 'The solution moves . back into the memory that main.asm has filled.',
  remedy: 'Remove the assignment to the dot.',
};

/** A solution under the maze's `main.asm`. Positions are word indexes. */
export class MazeSolution extends Solution {
  /** The label `perfect_maze`. */
  readonly entry: number;
  readonly mainEntry: number;
  /** Where `main__` calls the solution. Negative if that has been overwritten. */
  readonly mainCall: number;
  readonly stackBase: number;

  constructor(program: Program, ownFiles: string[]) {
    super(program, ownFiles);
    const { mazeAddress, visitedAddress } = locateMaze(program.labels) ?? {};
    const labels = [MAZE_PROCEDURE, 'main__', 'stack__'];
    if (
      mazeAddress !== MAZE_ADDRESS ||
      visitedAddress !== VISITED_ADDRESS ||
      !labels.every((label) => program.symbols.has(label))
    ) {
      throw new Refusal(
        `The maze's judge needs a main file like the shipped one: maze__ at ${MAZE_ADDRESS}, visited__ at ${VISITED_ADDRESS}, and the labels ${labels.join(', ')}.`,
      );
    }
    [this.entry, this.mainEntry, this.stackBase] = labels.map((label) =>
      wordIndexOf(program.symbols.get(label) ?? 0),
    );
    this.mainCall = this.words.findIndex(
      (word, wordIndex) =>
        wordIndex >= this.mainEntry &&
        rcOf(word) === LP &&
        !this.isOwn(wordIndex) &&
        this.instructionAt(wordIndex)?.kind === 'branch' &&
        wordIndexOf(relativeTarget(4 * wordIndex, word)) === this.entry,
    );
    this.argumentCounts.set(this.entry, MAZE_PARAMETERS.length);
  }

  override procedureName(entry: number): string {
    return entry === this.entry ? MAZE_PROCEDURE : super.procedureName(entry);
  }

  /** What assembles, but can't be run fairly: a solution that lies on top of `main.asm`, or pushes the stack away. */
  layoutErrors(): Diagnostic[] {
    const error = { severity: 'error', code: 'layout' } as const;
    const top = { file: this.ownFiles[0], line: 1, column: 1 };
    const mainWords = this.mainCall < 0 ? this.stackBase : this.mainCall + MAIN_WORDS_FROM_CALL;
    for (let wordIndex = 0; wordIndex < mainWords; wordIndex++) {
      const intruder = this.isOwn(wordIndex) ? placeOfWord(this.program, wordIndex) : undefined;
      if (intruder) return [{ ...error, ...MOVED_BACK, ...intruder }];
    }
    if (this.stackBase <= mainWords) return [{ ...error, ...MOVED_BACK, ...top }];
    if (4 * this.stackBase <= HIGHEST_STACK_ADDRESS) return [];
    const message = `The solution is too large: the stack would start at ${4 * this.stackBase}, and main.asm can put it no higher than ${HIGHEST_STACK_ADDRESS}.`;
    return [{ ...error, message, remedy: 'Reserve less. The stack needs no STORAGE of yours.', ...top }];
  }
}
