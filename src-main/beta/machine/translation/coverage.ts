import { MEMORY_WORDS } from '../../architecture';
import { Opcode, opcodeOf } from '../../instructions';
import type { AddressSpace, Mmu } from '../mmu';

/** What has been seen of a word of code. */
export const Seen = {
  /** Control came to it by a branch, a jump or a trap. */
  UserArrival: 1,
  SupervisorArrival: 2,
  /** It needs an entry, because control comes to it in a way that the code alone doesn't tell. */
  Entry: 4,
  /** It is an LD or ST that has used an address with one of its ignored bits set. */
  OddAddress: 8,
  /** It was overwritten after it had been translated. */
  Rewritten: 16,
} as const;

/** A JMP compares its address with at most this many; with more, it looks the address up. */
export const MOST_PREDICTED_JUMPS = 16;

export const arrivalBit = (pc: number): number => (pc < 0 ? Seen.SupervisorArrival : Seen.UserArrival);

/** In every profile, the opcodes from JMP's up to LDR's are those that can transfer control. */
const runsOn = (word: number): boolean =>
  word !== 0 && (opcodeOf(word) < Opcode.JMP || opcodeOf(word) >= Opcode.LDR);

/** Code that shares an address space: one segment's, or all that is in no segment. */
export interface CodeSpace extends AddressSpace {
  /** The MMU's registers, which must hold these values for the code to run. */
  segment?: { base: number; bounds: number };
  /** PCs, in the order of the first arrival at each. */
  arrivals: number[];
}

/** What the interpreter has seen of a program, which tells the translator what to translate, and how. */
export class Coverage {
  /** `Seen` bits by word index. */
  readonly seen = new Uint8Array(MEMORY_WORDS);
  /** By the segment's base. */
  readonly spaces = new Map<number | undefined, CodeSpace>();
  /** By word index: where a JMP through another register than LP or XP has led, in the order first seen. */
  readonly jumpTargets = new Map<number, number[]>();
  /** The words that the last translation left out because they were watched. */
  readonly watchedWords = new Set<number>();
  /** About how many instructions the arrivals lead to. */
  instructionCount = 0;
  /** Whether anything has been seen that the last translation did not know. */
  hasNews = false;

  constructor(
    private readonly mmu: Mmu,
    private readonly memory: Int32Array,
  ) {}

  noteArrival(pc: number): void {
    const { mmu } = this;
    const wordIndex = mmu.wordIndex(pc);
    if (this.seen[wordIndex] & arrivalBit(pc)) return;
    this.note(wordIndex, arrivalBit(pc));
    const segment = mmu.relocates(pc) ? { base: mmu.base, bounds: mmu.bounds } : undefined;
    const key = segment?.base;
    if (!this.spaces.has(key))
      this.spaces.set(key, {
        segment,
        baseWord: mmu.baseWord(pc),
        words: mmu.reachableWords(pc),
        arrivals: [],
      });
    this.spaces.get(key)?.arrivals.push(pc);
    let last = wordIndex;
    while (last < MEMORY_WORDS - 1 && runsOn(this.memory[last])) last++;
    this.instructionCount += last + 1 - wordIndex;
  }

  /** With more targets than can be predicted, each needs an entry. */
  noteJump(wordIndex: number, target: number): void {
    const targets = this.jumpTargets.get(wordIndex) ?? [];
    if (targets.length === 0) this.jumpTargets.set(wordIndex, targets);
    if (targets.length > MOST_PREDICTED_JUMPS) this.note(this.mmu.wordIndex(target), Seen.Entry);
    else if (!targets.includes(target)) {
      targets.push(target);
      this.hasNews = true;
    }
  }

  note(wordIndex: number, bit: number): void {
    if (this.seen[wordIndex] & bit) return;
    this.seen[wordIndex] |= bit;
    this.hasNews = true;
  }

  /** A segment whose bounds have changed is met anew. */
  noteBounds(): void {
    const space = this.spaces.get(this.mmu.base);
    if (space && space.segment?.bounds !== this.mmu.bounds) this.forget(space);
  }

  /** From now on, only code that runs again counts as reached. */
  forgetArrivals(): void {
    for (const space of this.spaces.values()) this.forget(space);
    this.instructionCount = 0;
  }

  private forget({ arrivals, baseWord, segment }: CodeSpace): void {
    for (const pc of arrivals) this.seen[(baseWord + (pc >>> 2)) & (MEMORY_WORDS - 1)] &= ~arrivalBit(pc);
    this.spaces.delete(segment?.base);
  }
}
