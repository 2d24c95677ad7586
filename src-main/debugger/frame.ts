import type { Diagnostic, Note, Place } from '../beta/diagnostic';
import type { MachineOptions } from '../beta/program';
import type { MazeLocation } from '../maze/layout';

/** What stays the same while one program is loaded. */
export interface ProgramInfo {
  /** Sorted by address. */
  labels: { name: string; byteAddress: number }[];
  imageBytes: number;
  options: MachineOptions;
  /** Null for a program that is no maze. */
  maze: MazeLocation | null;
}

/** One call in progress. */
export interface StackFrame {
  /** The label that was called, or its address in hex. */
  procedure: string;
  /** SP at the call: the arguments lie below it, the first nearest; the callee's own words start at it. */
  entrySp: number;
  /** From the first argument on. Their number is what the caller removes after the call. */
  argumentNames: string[];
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

/** All that the panes show at one moment. Words are unsigned. */
export interface Frame {
  /** Grows with every change. */
  revision: number;
  /** Changes when another program or source map is loaded. */
  programId: number;
  /** `empty`: no program. `waiting`: running, but RDCHAR needs a key. `seeking`: moving through history. */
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
  /** The greatest call depth in each stretch of `stepsPerSample` steps, from step 0 on. */
  depths: { stepsPerSample: number; samples: number[] };

  pc: number;
  registers: number[];
  /** The source of the next instruction, and its disassembly. */
  place: Place | null;
  instruction: string;
  /** The 4,096 bytes of the memory view: pixel (x, y) is bit `x % 8` of byte `32 * y + x / 8`. */
  view: Uint8Array;
  stack: StackView;
  /** The cell of each `perfect_maze` call in progress, outermost first; the last is the current cell. */
  cellPath: number[];
  /** How many characters the program has printed. */
  consoleLength: number;
}
