import { MEMORY_WORDS, WORD_BYTES, wordIndexOf } from '../architecture';
import type { Program } from '../program';
import { WORD_ADDRESS_BITS } from './addresses';
import { Control } from './layout';

/** The words that addresses reach without a fault and without wrapping around: `words` of them from `baseWord` on. */
export interface AddressSpace {
  baseWord: number;
  words: number;
}

/**
 * Maps a program's addresses to words of memory. They differ only in user mode, under `.options segmentation`.
 * Each method takes the PC of the instruction that uses the address, for its mode.
 */
export class Mmu {
  readonly memoryWords: number;
  readonly isSegmented: boolean;

  constructor(
    { profile, options, image }: Program,
    private readonly control: Int32Array,
  ) {
    this.memoryWords = profile.family === 'browser' ? Math.ceil(image.length / WORD_BYTES) : MEMORY_WORDS;
    this.isSegmented = options.segmentation && profile.vectors.segmentation !== undefined;
  }

  get base(): number {
    return this.control[Control.SegmentBase];
  }

  /** Unsigned. */
  get bounds(): number {
    return this.control[Control.SegmentBounds] >>> 0;
  }

  set(base: number, bounds: number): void {
    this.control[Control.SegmentBase] = base;
    this.control[Control.SegmentBounds] = bounds;
  }

  relocates(pc: number): boolean {
    return this.isSegmented && pc >= 0;
  }

  physicalAddress(pc: number, address: number): number {
    return ((address & WORD_ADDRESS_BITS) + (this.relocates(pc) ? this.base : 0)) & WORD_ADDRESS_BITS;
  }

  /** By default, the word of the instruction itself. */
  wordIndex(pc: number, address = pc): number {
    return wordIndexOf(this.physicalAddress(pc, address));
  }

  isPastBounds(pc: number, address: number): boolean {
    return this.relocates(pc) && (address & WORD_ADDRESS_BITS) >= this.bounds;
  }

  isPastMemory(pc: number, address: number): boolean {
    return this.physicalAddress(pc, address) >= WORD_BYTES * this.memoryWords;
  }

  /** The `Control` word that the supervisor reaches at this address, if any. */
  segmentRegisterAt(pc: number, address: number): number | undefined {
    if (!this.isSegmented || pc >= 0) return undefined;
    return address === -4 ? Control.SegmentBase : address === -8 ? Control.SegmentBounds : undefined;
  }

  baseWord(pc: number): number {
    return this.relocates(pc) ? (this.base & WORD_ADDRESS_BITS) >> 2 : 0;
  }

  /** As `AddressSpace.words`. */
  reachableWords(pc: number): number {
    if (!this.relocates(pc)) return this.memoryWords;
    return Math.max(0, Math.min(Math.ceil(this.bounds / WORD_BYTES), this.memoryWords - this.baseWord(pc)));
  }
}
