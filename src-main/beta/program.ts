import type { Place } from './diagnostic';
import type { MachineProfile } from './profiles';

/** What `.options` can switch. */
export interface MachineOptions {
  mul: boolean;
  div: boolean;
  clock: boolean;
  tty: boolean;
  kalways: boolean;
}

export const DEFAULT_OPTIONS: MachineOptions = {
  mul: true,
  div: true,
  clock: false,
  tty: false,
  kalways: false,
};

/** How a word came to be in the image. `Reserved` was skipped, as by STORAGE. */
export const WordKind = { Reserved: 0, Data: 1, Instruction: 2 } as const;

/** One word that `.verify` expects in memory at HALT. */
export interface Expectation {
  byteAddress: number;
  value: number;
  place: Place;
}

/** Leads from each word of the image to the user's own statement that emitted it, never into a macro's body. */
export interface SourceMap {
  files: string[];
  /** By word index. A line of 0 means that nothing was emitted there. */
  fileIndexes: Uint16Array;
  lines: Uint32Array;
  columns: Uint32Array;
}

/** An assembled program. Plain data, so that it can be sent to a worker thread. */
export interface Program {
  /** Little-endian bytes from address 0; the length is BSim's size, and may not be a whole number of words. */
  image: Uint8Array;
  /** The final value of every symbol, labels included. */
  symbols: Map<string, number>;
  /** The labels alone, in the order of their definition. */
  labels: Map<string, number>;
  profile: MachineProfile;
  options: MachineOptions;
  /** A `WordKind` for each word of the image. */
  wordKinds: Uint8Array;
  sourceMap: SourceMap;
  /** Word indexes, from `.protect` and `.breakpoint`. */
  protectedWords: number[];
  breakpointWords: number[];
  expectations: Expectation[];
}

export function placeOfWord({ sourceMap }: Program, wordIndex: number): Place | undefined {
  const line = sourceMap.lines[wordIndex];
  if (!line) return undefined;
  return {
    file: sourceMap.files[sourceMap.fileIndexes[wordIndex]],
    line,
    column: sourceMap.columns[wordIndex],
  };
}

/** The image as words; a last, partial one is padded with zeros. */
export function imageWords({ image }: Program): Int32Array {
  const words = new Int32Array(Math.ceil(image.length / 4));
  new Uint8Array(words.buffer).set(image);
  return words;
}

export function isInstructionAt({ wordKinds }: Program, wordIndex: number): boolean {
  return wordKinds[wordIndex] === WordKind.Instruction;
}
