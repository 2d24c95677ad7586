import { BP, LP, R31, SP, WORD_BYTES, XP } from '../architecture';
import { destinationOf, Opcode, opcodeOf } from '../instructions';
import { imageWords, isInstructionAt } from '../program';
import type { Program } from '../program';
import { CALL_RECORDS_START, Control } from './layout';
import type { Machine } from './machine';

/** Deeper calls are counted, but not recorded: memory has no room for so many frames of LP and BP. */
export const MOST_RECORDED_CALLS = 32_768;
const MOST_SUSPENDED_PROCESSES = 64;
/** So many LDs in a row are a kernel putting a process's registers back. */
const SHORTEST_RESTORE = 24;

/** One record a call: two word indexes, then the tracked registers as they were at the call. */
export const CallRecord = { Entry: 0, Return: 1, Saved: 2 } as const;

/** SP and BP come first among the tracked registers. */
export const STACK_REGISTERS = 2;

interface Calls {
  depth: number;
  records: Int32Array;
}

export interface CallStackState extends Calls {
  /** The `Control` words from `UserDepth` to `UserBase`. */
  user: number[];
  /** The calls of each process that is not running, by `processKey`. */
  suspended: ReadonlyMap<number, Calls>;
}

export const NO_CALLS: CallStackState = {
  depth: 0,
  records: new Int32Array(),
  user: [0, 0, 0],
  suspended: new Map(),
};

/** SP, BP, and each other register that the program can write and a procedure must preserve. */
export function trackedRegistersOf(program: Program, globals: readonly number[]): Uint8Array {
  const written = new Set<number>();
  const words = imageWords(program);
  for (let start = 0, end = 1; start < words.length; start = end++) {
    if (!isInstructionAt(program, start)) continue;
    if (opcodeOf(words[start]) === Opcode.LD)
      while (isInstructionAt(program, end) && opcodeOf(words[end]) === Opcode.LD) end++;
    if (end - start >= SHORTEST_RESTORE) continue;
    for (let index = start; index < end; index++) written.add(destinationOf(words[index], program.profile));
  }
  for (const other of [0, SP, BP, LP, XP, R31, ...globals]) written.delete(other);
  return Uint8Array.from([SP, BP, ...written]);
}

const processKey = (segmentBase: number, sp: number): number => segmentBase * 2 ** 24 + sp;

export const callRecordsBytes = (tracked: Uint8Array): number =>
  MOST_RECORDED_CALLS * (CallRecord.Saved + tracked.length) * WORD_BYTES;

/**
 * The calls in progress, kept beside the program's own stack, which a bug may wreck.
 * A call is a jump or taken branch that links LP. A return is `JMP(LP)`, or any jump to where the latest call returns.
 * A kernel's calls lie on top of those of the process that it interrupted, until its `JMP(XP)` resumes a process.
 */
export class CallStack {
  readonly recordWords: number;
  readonly records: Int32Array;
  /** Grows each time that the calls of another process take the place of those in progress. */
  switches = 0;
  /** The segment bases of the processes that a kernel has switched to, since a reader last emptied this. */
  readonly switchedTo = new Set<number>();
  private readonly control: Int32Array;
  private suspended = new Map<number, Calls>();

  constructor(
    private readonly machine: Machine,
    readonly tracked: Uint8Array,
  ) {
    this.control = machine.control;
    this.recordWords = CallRecord.Saved + tracked.length;
    this.records = new Int32Array(
      machine.memory.buffer,
      CALL_RECORDS_START,
      MOST_RECORDED_CALLS * this.recordWords,
    );
  }

  get depth(): number {
    return this.control[Control.CallDepth];
  }

  /** The greatest depth since a reader last lowered it. */
  get peakDepth(): number {
    return this.control[Control.PeakCallDepth];
  }

  set peakDepth(depth: number) {
    this.control[Control.PeakCallDepth] = depth;
  }

  /** How many calls have a record. Levels count from 0, the outermost. */
  get recordedDepth(): number {
    return Math.min(this.depth, MOST_RECORDED_CALLS);
  }

  /** The SP and the segment of the user program when it last entered the supervisor. */
  get interruptedProcess(): { sp: number; base: number } {
    return { sp: this.control[Control.UserSp], base: this.control[Control.UserBase] };
  }

  /** The outermost level that belongs to the code at `pc`: in a kernel, lower ones are the interrupted process's. */
  firstLevelAt(pc: number): number {
    return pc < 0 ? this.control[Control.UserDepth] : 0;
  }

  /** The word index of the procedure that was called. */
  entryAt(level: number): number {
    return this.records[level * this.recordWords + CallRecord.Entry];
  }

  /** The word index that the call should return to; the call itself is the word before. */
  returnWordAt(level: number): number {
    return this.records[level * this.recordWords + CallRecord.Return];
  }

  /** What a tracked register held at the call. */
  savedAt(level: number, register: number): number {
    return this.records[level * this.recordWords + CallRecord.Saved + this.tracked.indexOf(register)];
  }

  /** The tracked registers that differ from what they held at the latest call. */
  changedRegisters(): number[] {
    const level = this.recordedDepth - 1;
    return [...this.tracked].filter(
      (register) => this.machine.registers[register] !== this.savedAt(level, register),
    );
  }

  enter(entryWord: number, returnWord: number): void {
    const { records, tracked, control } = this;
    const level = control[Control.CallDepth]++;
    if (level >= this.peakDepth) this.peakDepth = level + 1;
    if (level >= MOST_RECORDED_CALLS) return;
    const { registers } = this.machine;
    const start = level * this.recordWords;
    records[start + CallRecord.Entry] = entryWord;
    records[start + CallRecord.Return] = returnWord;
    for (let index = 0; index < tracked.length; index++)
      records[start + CallRecord.Saved + index] = registers[tracked[index]];
  }

  /** Whether the jump at `pc`, which links no call, is a return. */
  isReturn(pc: number, baseRegister: number, target: number): boolean {
    if (baseRegister === XP || this.depth <= this.firstLevelAt(pc)) return false;
    return baseRegister === LP || this.returnsTo(target);
  }

  /** Whether a return to `target` breaks the calling convention. `stackOnly` overlooks all registers but SP and BP. */
  isOddReturn(target: number, stackOnly: boolean): boolean {
    if (this.depth > MOST_RECORDED_CALLS) return false;
    const { records, tracked } = this;
    const { registers } = this.machine;
    const saved = (this.depth - 1) * this.recordWords + CallRecord.Saved;
    let differences = 0;
    for (let index = stackOnly ? STACK_REGISTERS : tracked.length; --index >= 0;)
      differences |= records[saved + index] ^ registers[tracked[index]];
    return differences !== 0 || !this.returnsTo(target);
  }

  returnsTo(target: number): boolean {
    return (
      this.depth <= MOST_RECORDED_CALLS &&
      this.returnWordAt(this.depth - 1) === this.machine.mmu.wordIndex(target)
    );
  }

  leave(): void {
    this.control[Control.CallDepth]--;
  }

  /** A trap or an interrupt takes a user program into the supervisor. */
  enterKernel(): void {
    const { control } = this;
    control[Control.UserDepth] = this.depth;
    control[Control.UserSp] = this.machine.registers[SP];
    control[Control.UserBase] = control[Control.SegmentBase];
  }

  /** A `JMP(XP)` goes to user mode. Another SP or segment than the kernel was entered with means another process. */
  leaveKernel(): void {
    const { control } = this;
    const [sp, base] = [this.machine.registers[SP], control[Control.SegmentBase]];
    control[Control.CallDepth] = control[Control.UserDepth];
    if (sp === control[Control.UserSp] && base === control[Control.UserBase]) return;

    this.switchedTo.add(base);
    const { suspended } = this;
    const key = processKey(base, sp);
    const resumed = suspended.get(key);
    if (!resumed && this.depth === 0) return;
    suspended.delete(key);
    if (this.depth > 0)
      suspended.set(processKey(control[Control.UserBase], control[Control.UserSp]), this.copyCalls());
    if (suspended.size > MOST_SUSPENDED_PROCESSES) suspended.delete([...suspended.keys()][0]);
    this.switches++;
    this.takeCalls(resumed ?? NO_CALLS);
    this.peakDepth = Math.max(this.peakDepth, this.depth);
  }

  save(): CallStackState {
    const user = [...this.control.subarray(Control.UserDepth, Control.UserBase + 1)];
    return { ...this.copyCalls(), user, suspended: new Map(this.suspended) };
  }

  restore(state: CallStackState): void {
    this.takeCalls(state);
    this.peakDepth = state.depth;
    this.control.set(state.user, Control.UserDepth);
    this.suspended = new Map(state.suspended);
  }

  private copyCalls(): Calls {
    return { depth: this.depth, records: this.records.slice(0, this.recordedDepth * this.recordWords) };
  }

  private takeCalls({ depth, records }: Calls): void {
    this.control[Control.CallDepth] = depth;
    this.records.set(records);
  }
}
