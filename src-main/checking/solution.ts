import { R31, wordIndexOf } from '../beta/architecture';
import type { Place } from '../beta/diagnostic';
import { decode, rcOf, relativeTarget } from '../beta/instructions';
import type { Instruction } from '../beta/instructions';
import { imageWords, isInstructionAt, placeOfWord } from '../beta/program';
import type { Program } from '../beta/program';

/** An assembled program, and which of its words are the student's. Positions are word indexes. */
export class Solution {
  readonly words: Int32Array;
  /** The student's instructions. */
  readonly ownCode: number[] = [];
  /** How many words are the student's, data included. */
  readonly ownWordCount: number = 0;
  /** The procedures that the assignment itself calls, by their entries, with how many arguments each gets. */
  readonly argumentCounts = new Map<number, number>();

  private readonly own: Uint8Array;

  constructor(
    readonly program: Program,
    readonly ownFiles: string[],
  ) {
    this.words = imageWords(program);
    this.own = new Uint8Array(this.words.length);
    const { files, fileIndexes, lines } = program.sourceMap;
    const isOwnFile = files.map((file) => ownFiles.includes(file));
    // Reserved words come from no line. They are the student's if the word before or after them is.
    let previous = -1;
    for (let wordIndex = 0; wordIndex < lines.length; wordIndex++) {
      if (lines[wordIndex] === 0) continue;
      const isOwn = isOwnFile[fileIndexes[wordIndex]];
      if (isOwn || this.isOwn(previous)) {
        const end = wordIndex + Number(isOwn);
        this.own.fill(1, previous + 1, end);
        this.ownWordCount += end - previous - 1;
      }
      if (isOwn && this.isInstruction(wordIndex)) this.ownCode.push(wordIndex);
      previous = wordIndex;
    }
  }

  isOwn(wordIndex: number): boolean {
    return this.own[wordIndex] === 1;
  }

  isInstruction(wordIndex: number): boolean {
    return isInstructionAt(this.program, wordIndex);
  }

  /** Scratch words and tables, which the solution is free to write. */
  isOwnData(wordIndex: number): boolean {
    return this.isOwn(wordIndex) && !this.isInstruction(wordIndex);
  }

  instructionAt(wordIndex: number): Instruction | undefined {
    return decode(this.words[wordIndex], this.program.profile);
  }

  /** The student's instructions of one name, such as RANDOM. */
  ownCodeNamed(name: string): number[] {
    return this.ownCode.filter((wordIndex) => this.instructionAt(wordIndex)?.name === name);
  }

  /** Each word of the student's that the assignment calls, or that a branch of theirs with a link leads to. */
  procedureEntries(): Set<number> {
    const targets = this.ownCode
      .filter(
        (wordIndex) =>
          this.instructionAt(wordIndex)?.kind === 'branch' && rcOf(this.words[wordIndex]) !== R31,
      )
      .map((wordIndex) => wordIndexOf(relativeTarget(4 * wordIndex, this.words[wordIndex])));
    return new Set([...this.argumentCounts.keys(), ...targets].filter((wordIndex) => this.isOwn(wordIndex)));
  }

  /** Always in the student's own text: a word that has no line there gives their next instruction. */
  placeOf(wordIndex: number): Place {
    const ownPlace = (word: number | undefined): Place | undefined =>
      word !== undefined && this.isOwn(word) ? placeOfWord(this.program, word) : undefined;
    return (
      ownPlace(wordIndex) ??
      ownPlace(this.ownCode.find((word) => word > wordIndex)) ?? {
        file: this.ownFiles[0],
        line: 1,
        column: 1,
      }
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
    return this.labelBefore(entry).name;
  }
}
