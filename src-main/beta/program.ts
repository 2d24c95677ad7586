import type { Place } from './diagnostic';
import type { MachineProfile } from './profiles';

/** What `.options` can switch. */
export interface MachineOptions {
  mul: boolean;
  div: boolean;
  clock: boolean;
  tty: boolean;
  kalways: boolean;
  segmentation: boolean;
}

export const DEFAULT_OPTIONS: MachineOptions = {
  mul: true,
  div: true,
  clock: false,
  tty: false,
  kalways: false,
  segmentation: false,
};

/** How a word came to be in the image. `Reserved` was skipped, as by STORAGE. */
export const WordKind = { Reserved: 0, Data: 1, Instruction: 2 } as const;

/** One word that `.verify` expects in memory at HALT. */
export interface Expectation {
  byteAddress: number;
  value: number;
  place: Place;
}

/** What `.tcheckoff` or `.pcheckoff` asks of a run. The server that it names is not kept. */
export interface Checkoff {
  /** Whether the console's text is judged, or the memory that `.verify` lists. */
  kind: 'text' | 'memory';
  name: string;
  /** Undefined where any sum will do, which a 0 means to the Java simulators. */
  sum: number | undefined;
  /** What the `.verify` lines add up to. */
  verifySum: number;
  /** It has replaced a different one, as Java's dialect allows. */
  replacesAnother: boolean;
  place: Place;
}

/** A part that `.segment` started, and that was assembled as if it stood at address 0. */
export interface Segment {
  name: string;
  baseAddress: number;
  byteLength: number;
}

/** Leads from each word of the image to the user's own statement that emitted it, never into a macro's body. */
export interface SourceMap {
  files: string[];
  /** By word index. A line of 0 means that nothing was emitted there. */
  fileIndexes: Uint16Array;
  lines: Uint32Array;
  columns: Uint32Array;
  /** The other way, for the macros that the program defines itself. */
  macros: MacroBody[];
}

export interface MacroBody {
  name: string;
  file: string;
  firstLine: number;
  lastLine: number;
  /** By line of the body: the word index at which it starts, in each use of the macro. */
  lineStarts: Map<number, Set<number>>;
}

/** Byte addresses, of which `end` is the first one past it. */
export interface ByteRange {
  start: number;
  end: number;
}

/** An assembled program. Plain data, so that it can be sent to a worker thread. */
export interface Program {
  /** Little-endian bytes from address 0; the length is BSim's size, and may not be a whole number of words. */
  image: Uint8Array;
  /**
   * The final value of every symbol, labels included. A label of a segment has its physical address. A segment's
   * names are here as `P0.name`, and alone too where no other part has that name.
   */
  symbols: Map<string, number>;
  /** The labels alone, in the order of their definition. */
  labels: Map<string, number>;
  profile: MachineProfile;
  options: MachineOptions;
  /** A `WordKind` for each word of the image. */
  wordKinds: Uint8Array;
  /** What `. = ADDRESS` skips. Unlike the words that STORAGE reserves, it belongs to nobody. */
  gaps: ByteRange[];
  sourceMap: SourceMap;
  /** Word indexes, from `.protect` and `.breakpoint`. */
  protectedWords: number[];
  breakpointWords: number[];
  expectations: Expectation[];
  checkoff: Checkoff | undefined;
  /** By address. The part at address 0 is the kernel, and is not among them. */
  segments: Segment[];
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

/** The word indexes that the statement at a place has filled. */
export function wordsPlacedAt(
  { sourceMap: { files, fileIndexes, lines, columns } }: Program,
  { file, line, column }: Place,
): number[] {
  const words: number[] = [];
  for (let word = lines.indexOf(line); word >= 0; word = lines.indexOf(line, word + 1))
    if (columns[word] === column && files[fileIndexes[word]] === file) words.push(word);
  return words;
}

export function segmentAt({ segments }: Pick<Program, 'segments'>, byteAddress: number): Segment | undefined {
  return segments.findLast(({ baseAddress }) => baseAddress <= byteAddress);
}

/** One unsigned word of the image. Bytes past its end are zero, as in memory. */
export function imageWord({ image }: Program, wordIndex: number): number {
  const at = 4 * wordIndex;
  return (image[at] | (image[at + 1] << 8) | (image[at + 2] << 16) | (image[at + 3] << 24)) >>> 0;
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
