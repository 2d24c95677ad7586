import type { CheckoffResult } from '../beta/checkoff';
import type { Diagnostic, Note, Place } from '../beta/diagnostic';
import type { MachineOptions, Segment } from '../beta/program';
import type { GlobalRegister } from './extension';
import type { SegmentView } from './segments';
import { MEMORY_BYTES, REGISTER_COUNT } from '../beta/architecture';

/** What stays the same while one program is loaded. */
export interface ProgramInfo {
  /** Sorted by address. */
  labels: { name: string; byteAddress: number }[];
  imageBytes: number;
  options: MachineOptions;
  segments: Segment[];
  checkoffName: string | null;
  /** The names of its `DebugExtension`'s events. */
  events: string[];
  globals: GlobalRegister[];
}

/** One call in progress. */
export interface StackFrame {
  /** The label that was called, or its address in hex. */
  procedure: string;
  /** SP at the call: the arguments lie below it, the first nearest; the callee's own words start at it. */
  entrySp: number;
  /** From the first argument on. Their number is what the caller removes after the call. */
  argumentNames: string[];
  /** Signed, and as they are on the stack now. */
  argumentValues: number[];
  /** Names of the words from `entrySp` up that the prologue fills, such as "saved LP". */
  savedNames: string[];
  callPlace: Place | null;
}

export interface StackView {
  /** The address of the first of `bytes`. They reach to just below SP. */
  baseAddress: number;
  bytes: Uint8Array;
  /** Outermost first. */
  frames: StackFrame[];
  /** Outer calls that are left out, because the stack is too deep to show whole. */
  hiddenFrames: number;
}

/** Why the machine stands still, when the user did not simply ask. */
export interface StopNotice {
  kind: 'halt' | 'fault' | 'check' | 'breakpoint' | 'watchpoint' | 'input' | 'info';
  message: string;
  remedy?: string;
  notes?: Note[];
  place: Place | null;
}

/** The addresses of the words that the last few hundred instructions have read and written, newest last. */
export interface Accesses {
  reads: number[];
  writes: number[];
}

/** All that the panes show at one moment. Words are unsigned. */
export interface Frame {
  /** Grows with every change. */
  revision: number;
  /** Changes when another program or source map is loaded. */
  programId: number;
  /**
   * `empty`: no program. `waiting`: running, but RDCHAR needs a key. `seeking`: moving through history,
   * and the rest of the frame is still that of the step where the move began.
   */
  status: 'empty' | 'paused' | 'running' | 'waiting' | 'seeking' | 'halted' | 'faulted';
  stop: StopNotice | null;
  /** What the run-time checks and `.verify` have reported up to `lastStep`, each with its step. */
  findings: (Diagnostic & { step: number })[];
  seed: number;
  /** Instructions a second, or null for flat out. */
  speed: number | null;

  /** Instructions completed. The timeline reaches from `firstStep` to `lastStep`. */
  step: number;
  firstStep: number;
  lastStep: number;
  /**
   * For each stretch of `stepsPerSample` steps from step 0 on: its greatest call depth, the `Part` that it starts in,
   * and the `segmentBits` of the processes that get a turn in it.
   */
  depths: { stepsPerSample: number; samples: number[]; parts: number[]; turns: number[] };

  /** Bit 31 is set in supervisor mode. In a segment, it is virtual, as are the addresses that registers hold. */
  pc: number;
  /** The physical address of the next instruction. Labels, memory and the stack are by physical address too. */
  pcAddress: number;
  segment: SegmentView | null;
  registers: number[];
  /** The source of the next instruction, and its disassembly. */
  place: Place | null;
  instruction: string;
  /** All of memory, in pages of `PAGE_BYTES`. A page that has not changed is the same object as in the frame before. */
  memory: Uint8Array[];
  /** The value of each expression that the window follows, by its text. Values are signed. */
  values: Record<string, number | { problem: string }>;
  /** Empty while no expression is followed, and during a run that is too fast to watch. */
  accesses: Accesses;
  stack: StackView;
  /** How many characters the program has printed. */
  consoleLength: number;
  /** The verdict of the program's checkoff on this state. Null without one, and while the machine runs. */
  checkoff: CheckoffResult | null;
}

/** A frame on its way to the window, with null for each page that the window already has. */
export type FrameUpdate = Omit<Frame, 'memory'> & { memory: (Uint8Array | null)[] };

export const PAGE_BYTES = 4096;

/** The frame of a machine that holds no program. */
export const EMPTY_FRAME: Frame = {
  revision: -1,
  programId: -1,
  seed: 0,
  speed: null,
  status: 'empty',
  stop: null,
  findings: [],
  step: 0,
  firstStep: 0,
  lastStep: 0,
  depths: { stepsPerSample: 1, samples: [], parts: [], turns: [] },
  pc: 0,
  pcAddress: 0,
  segment: null,
  registers: new Array<number>(REGISTER_COUNT).fill(0),
  place: null,
  instruction: '',
  memory: new Array<Uint8Array>(MEMORY_BYTES / PAGE_BYTES).fill(new Uint8Array(PAGE_BYTES)),
  values: {},
  accesses: { reads: [], writes: [] },
  stack: { baseAddress: 0, bytes: new Uint8Array(), frames: [], hiddenFrames: 0 },
  consoleLength: 0,
  checkoff: null,
};
