import { BP, LP, R31, SP, XP, wordIndexOf } from '../architecture';
import { destinationOf } from '../instructions';
import { imageWords, isInstructionAt } from '../program';
import type { Program } from '../program';

/** Deeper calls are counted, but not recorded: memory has no room for so many frames of LP and BP. */
const MOST_RECORDED_CALLS = 32_768;

// One record a call: these two words, then the tracked registers as they were at the call.
const ENTRY = 0;
const RETURN_ADDRESS = 1;
const SAVED = 2;

export interface CallStackState {
  depth: number;
  records: Int32Array;
}

/**
 * The calls in progress, kept beside the program's own stack, which a bug may wreck.
 * A call is a jump or taken branch that links LP. A return is `JMP(LP)`, or any jump to where the latest call returns.
 */
export class CallStack {
  depth = 0;
  /** The greatest depth since a reader last lowered it. */
  peakDepth = 0;
  /** SP, BP, and each other register that the program can write and a procedure must preserve. */
  readonly tracked: Uint8Array;
  readonly recordWords: number;
  readonly records: Int32Array;

  constructor(
    program: Program,
    private readonly registers: Int32Array,
  ) {
    const written = new Set([SP, BP]);
    imageWords(program).forEach((word, wordIndex) => {
      if (isInstructionAt(program, wordIndex)) written.add(destinationOf(word, program.profile));
    });
    for (const free of [0, LP, XP, R31]) written.delete(free);
    this.tracked = Uint8Array.from(written);
    this.recordWords = SAVED + this.tracked.length;
    this.records = new Int32Array(MOST_RECORDED_CALLS * this.recordWords);
  }

  /** How many calls have a record. Levels count from 0, the outermost. */
  get recordedDepth(): number {
    return Math.min(this.depth, MOST_RECORDED_CALLS);
  }

  /** The word index of the procedure that was called. */
  entryAt(level: number): number {
    return this.records[level * this.recordWords + ENTRY];
  }

  /** The word index that the call should return to; the call itself is the word before. */
  returnWordAt(level: number): number {
    return this.records[level * this.recordWords + RETURN_ADDRESS];
  }

  /** What a tracked register held at the call. */
  savedAt(level: number, register: number): number {
    return this.records[level * this.recordWords + SAVED + this.tracked.indexOf(register)];
  }

  /** The tracked registers that differ from what they held at the latest call. */
  changedRegisters(): number[] {
    const level = this.recordedDepth - 1;
    return [...this.tracked].filter((register) => this.registers[register] !== this.savedAt(level, register));
  }

  enter(entryWord: number, returnWord: number): void {
    const level = this.depth++;
    if (level >= this.peakDepth) this.peakDepth = level + 1;
    if (level >= MOST_RECORDED_CALLS) return;
    const { records, registers, tracked } = this;
    const start = level * this.recordWords;
    records[start + ENTRY] = entryWord;
    records[start + RETURN_ADDRESS] = returnWord;
    for (let index = 0; index < tracked.length; index++)
      records[start + SAVED + index] = registers[tracked[index]];
  }

  /** Whether a jump that links no call is a return. */
  isReturn(baseRegister: number, target: number): boolean {
    return this.depth > 0 && (baseRegister === LP || this.returnsTo(target));
  }

  /** Whether a return to `target` breaks the calling convention. */
  isOddReturn(target: number): boolean {
    if (this.depth > MOST_RECORDED_CALLS) return false;
    const { records, registers, tracked } = this;
    const saved = (this.depth - 1) * this.recordWords + SAVED;
    let differences = 0;
    for (let index = 0; index < tracked.length; index++)
      differences |= records[saved + index] ^ registers[tracked[index]];
    return differences !== 0 || !this.returnsTo(target);
  }

  returnsTo(target: number): boolean {
    return this.depth <= MOST_RECORDED_CALLS && this.returnWordAt(this.depth - 1) === wordIndexOf(target);
  }

  leave(): void {
    this.depth--;
  }

  save(): CallStackState {
    return { depth: this.depth, records: this.records.slice(0, this.recordedDepth * this.recordWords) };
  }

  restore({ depth, records }: CallStackState): void {
    this.depth = this.peakDepth = depth;
    this.records.set(records);
  }
}
