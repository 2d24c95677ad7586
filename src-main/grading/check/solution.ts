import { R31, wordIndexOf } from '../../beta/architecture';
import type { Place } from '../../beta/diagnostic';
import { decode, rcOf, relativeTarget } from '../../beta/instructions';
import { imageWords, isInstructionAt, placeOfWord, WordKind } from '../../beta/program';
import type { Program } from '../../beta/program';
import { MAZE_PROCEDURE } from '../../maze/procedure';
import { MAIN_FILE, STUDENT_FILE } from '../assignment-files';
import { mainWords } from './build';

/** After the call of the solution, `main__` removes the arguments and halts. */
const MAIN_WORDS_AFTER_CALL = 2;

/** A student's solution, assembled under the pristine `main.asm`. Positions are word indexes. */
export class Solution {
  readonly words: Int32Array;
  /** The label `perfect_maze`. */
  readonly entry: number;
  readonly mainEntry: number;
  /** Where the solution must return to. */
  readonly mainReturn: number;
  /** The student's own words, from the first up to the 0xDEADCAFE that `main.asm` puts after them. */
  readonly ownStart: number;
  readonly ownEnd: number;
  readonly stackBase: number;

  constructor(readonly program: Program) {
    const wordOf = (name: string): number => wordIndexOf(program.symbols.get(name) ?? 0);
    this.words = imageWords(program);
    this.entry = wordOf(MAZE_PROCEDURE);
    this.mainEntry = wordOf('main__');
    this.stackBase = wordOf('stack__');
    this.ownEnd = this.stackBase - 1;
    this.ownStart = mainWords();
    this.mainReturn = this.ownStart - MAIN_WORDS_AFTER_CALL;
  }

  isOwn(wordIndex: number): boolean {
    return wordIndex >= this.ownStart && wordIndex < this.ownEnd;
  }

  isInstruction(wordIndex: number): boolean {
    return isInstructionAt(this.program, wordIndex);
  }

  /** Scratch words and tables, which the solution is free to write. */
  isOwnData(wordIndex: number): boolean {
    return this.isOwn(wordIndex) && !this.isInstruction(wordIndex);
  }

  /** The word indexes of the student's instructions. */
  ownCode(): number[] {
    return [...this.words.keys()].filter(
      (wordIndex) => this.isOwn(wordIndex) && this.isInstruction(wordIndex),
    );
  }

  /** `perfect_maze`, and each word of the student's that a branch with a link leads to. */
  procedureEntries(): Set<number> {
    const calls = this.ownCode().filter((wordIndex) => {
      const word = this.words[wordIndex];
      return decode(word)?.kind === 'branch' && rcOf(word) !== R31;
    });
    const targets = calls.map((wordIndex) =>
      wordIndexOf(relativeTarget(4 * wordIndex, this.words[wordIndex])),
    );
    return new Set([this.entry, ...targets].filter((wordIndex) => this.isOwn(wordIndex)));
  }

  /** Always in the student's own text: a word from elsewhere gives the start of `perfect_maze`. */
  placeOf(wordIndex: number): Place {
    const firstInstruction = this.program.wordKinds.indexOf(WordKind.Instruction, this.entry);
    const places = [wordIndex, this.entry, firstInstruction].map((word) => placeOfWord(this.program, word));
    return (
      places.find((place) => place && place.file !== MAIN_FILE) ?? { file: STUDENT_FILE, line: 1, column: 1 }
    );
  }

  /** The label at or before a word, and how far back it is. */
  labelBefore(wordIndex: number): { name: string; distance: number } {
    let nearest = { name: 'the start of memory', distance: wordIndex + 1 };
    for (const [name, byteAddress] of this.program.labels) {
      const distance = wordIndex - wordIndexOf(byteAddress);
      if (distance >= 0 && distance < nearest.distance) nearest = { name, distance };
    }
    return nearest;
  }

  procedureName(entry: number): string {
    return entry === this.entry ? MAZE_PROCEDURE : this.labelBefore(entry).name;
  }
}
