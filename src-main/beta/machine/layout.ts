// A machine keeps its state in one buffer, which translated code uses as its WebAssembly memory.
import { MEMORY_BYTES, MEMORY_WORDS, REGISTER_COUNT, WORD_BYTES } from '../architecture';
import { PAGE_BYTES } from '../wasm';

/** The words that follow the registers. */
export const Control = {
  /** Two words. */
  Random: 0,
  SegmentBase: 2,
  SegmentBounds: 3,
  CallDepth: 4,
  PeakCallDepth: 5,
  /** The call depth, SP and segment of the user program when it last entered the supervisor. */
  UserDepth: 6,
  UserSp: 7,
  UserBase: 8,
  AuditsReturns: 9,
  // These hold only while translated code runs.
  Pc: 10,
  StepsLeft: 11,
  Interrupts: 12,
  /** What CYCLE would give at the last step of the budget. */
  LastCycle: 13,
  /** How many bytes of runs have been recorded. */
  RunBytes: 14,
} as const;

export const CONTROL_WORDS = 16;

// Where each part starts, in bytes. The Beta's memory comes first.
export const FLAGS_START = MEMORY_BYTES;
export const ENTRIES_START = FLAGS_START + MEMORY_WORDS;
/** One 16-bit entry for each word in user mode, and then one for each in supervisor mode. */
export const ENTRY_SLOTS = 2 * MEMORY_WORDS;
export const REGISTERS_START = ENTRIES_START + 2 * ENTRY_SLOTS;
export const CONTROL_START = REGISTERS_START + REGISTER_COUNT * WORD_BYTES;
export const RUNS_START = CONTROL_START + CONTROL_WORDS * WORD_BYTES;
/** Room for the runs that translated code records for timing models. */
export const RUN_WORDS = 32_768;
export const CALL_RECORDS_START = RUNS_START + RUN_WORDS * WORD_BYTES;

export const controlAddress = (index: number): number => CONTROL_START + WORD_BYTES * index;

/** What the first attempt showed. A failure costs V8 several collections, so a hopeless one is not repeated. */
let hasWasmMemory: boolean | undefined;

/**
 * Undefined where WebAssembly is switched off, or when the process is out of address space even after a collection:
 * each such memory reserves about 10 GB of it. The machine then only interprets.
 */
export function tryWasmMemory(bytes: number): WebAssembly.Memory | undefined {
  if (hasWasmMemory === false) return undefined;
  const pages = Math.ceil(bytes / PAGE_BYTES);
  try {
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    hasWasmMemory = true;
    return memory;
  } catch {
    hasWasmMemory ??= false;
    return undefined;
  }
}
