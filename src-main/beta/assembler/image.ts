import { MEMORY_BYTES, WORD_BYTES } from '../architecture';
import {
  DEFAULT_OPTIONS,
  WordKind,
  type ByteRange,
  type Checkoff,
  type Expectation,
  type MachineOptions,
  type MacroBody,
  type Program,
} from '../program';
import type { MacroDefinition, Span } from './syntax';

const wordsFor = (bytes: number): number => Math.ceil(bytes / WORD_BYTES);

/** Collects the bytes of the final pass, and all that is known about each word. */
export class Image {
  readonly options: MachineOptions = { ...DEFAULT_OPTIONS };
  readonly expectations: Expectation[] = [];
  readonly breakpointWords = new Set<number>();
  readonly gaps: ByteRange[] = [];
  checkoff: Omit<Checkoff, 'verifySum'> | undefined;
  readonly macroBodies = new Map<MacroDefinition, MacroBody>();
  isProtecting = false;
  private verifySum = 0;
  private readonly protectedWords = new Set<number>();
  private bytes: Uint8Array;
  private readonly kinds: number[] = [];
  private readonly places: (Span | undefined)[] = [];

  /** The first pass tells the size, which the second seldom changes. */
  constructor(expectedSize: number) {
    this.bytes = new Uint8Array(Math.min(expectedSize, MEMORY_BYTES));
  }

  /** `byteAddress` must lie in memory. */
  put(byteAddress: number, value: number, kind: number, place: Span): void {
    this.pad(byteAddress);
    this.bytes[byteAddress] = value;
    const wordIndex = byteAddress >> 2;
    while (this.kinds.length < wordIndex) {
      this.kinds.push(WordKind.Reserved);
      this.places.push(undefined);
    }
    this.kinds[wordIndex] = kind;
    this.places[wordIndex] = place;
  }

  /** Places a zero that belongs to no statement. */
  pad(byteAddress: number): void {
    if (byteAddress >= this.bytes.length) this.bytes = resized(this.bytes, MEMORY_BYTES);
    this.bytes[byteAddress] = 0;
    if (this.isProtecting) this.protectedWords.add(byteAddress >> 2);
  }

  /** `index` counts the values of one `.verify`. */
  expect(expectation: Expectation, index: number): void {
    this.expectations.push(expectation);
    this.verifySum = (this.verifySum + Math.imul(index + 1, expectation.byteAddress + expectation.value)) | 0;
  }

  finish(
    mainFile: string,
    size: number,
    known: Pick<Program, 'symbols' | 'labels' | 'segments' | 'profile'>,
  ): Program {
    const image = resized(this.bytes, Math.min(size, MEMORY_BYTES));
    const wordCount = wordsFor(image.length);
    const wordKinds = new Uint8Array(wordCount);
    wordKinds.set(this.kinds);
    // The main file is listed even if it places no word, so that an empty program has a file to point at.
    const files = [mainFile];
    const fileIndexes = new Uint16Array(wordCount);
    const lines = new Uint32Array(wordCount);
    const columns = new Uint32Array(wordCount);
    let fileIndex = 0;
    this.places.forEach((place, wordIndex) => {
      if (!place) return;
      if (files[fileIndex] !== place.file) {
        fileIndex = files.indexOf(place.file);
        if (fileIndex < 0) fileIndex = files.push(place.file) - 1;
      }
      fileIndexes[wordIndex] = fileIndex;
      lines[wordIndex] = place.line;
      columns[wordIndex] = place.column;
    });
    return {
      image,
      ...known,
      options: this.options,
      wordKinds,
      // What a later `. = ADDRESS` has gone back into is no gap.
      gaps: this.gaps.filter(({ start, end }) => !lines.subarray(wordsFor(start), end >> 2).some(Boolean)),
      sourceMap: { files, fileIndexes, lines, columns, macros: [...this.macroBodies.values()] },
      protectedWords: [...this.protectedWords],
      breakpointWords: [...this.breakpointWords],
      expectations: this.expectations,
      checkoff: this.checkoff && { ...this.checkoff, verifySum: this.verifySum },
    };
  }
}

function resized(bytes: Uint8Array, length: number): Uint8Array {
  if (bytes.length === length) return bytes;
  const copy = new Uint8Array(length);
  copy.set(bytes.subarray(0, length));
  return copy;
}
