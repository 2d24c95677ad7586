import { MEMORY_BYTES, MEMORY_WORDS, R31, REGISTER_COUNT, SUPERVISOR_BIT } from '../architecture';
import { finalLoopsOf } from '../checkoff';
import { hasSupervisorCalls } from '../inspect-program';
import type { Program } from '../program';
import { callRecordsBytes, CallStack, NO_CALLS, trackedRegistersOf } from './call-stack';
import type { CallStackState } from './call-stack';
import { takeCarefulStep } from './careful-step';
import { createInterpreter } from './interpreter';
import type { Interpret } from './interpreter';
import { JavaRandom } from './java-random';
import {
  CALL_RECORDS_START,
  Control,
  CONTROL_START,
  CONTROL_WORDS,
  FLAGS_START,
  REGISTERS_START,
  tryWasmMemory,
} from './layout';
import { Mmu } from './mmu';
import { nextStepOf } from './next-step';
import { ALL_WATCHES, Flag, Watch } from './observer';
import type { Observer } from './observer';
import { NO_CLICK, Terminal } from './terminal';
import type { TerminalState } from './terminal';
import { runTimed } from './timing-model';
import type { TimingModel } from './timing-model';
import { Translator } from './translation/translator';
import type { Translation } from './translation/tuning';

/** Why `run` returned. `limit`: the budget is spent. `input`: RDCHAR waits. `paused`: an observer asked. */
export type Stop = 'limit' | 'halt' | 'fault' | 'input' | 'paused';

export interface MachineSetup {
  seed: number;
  /** Answers TIME at a step. */
  clock?: (step: number) => number;
  /** Keeps `calls`, at some cost in speed. */
  trackCalls?: boolean;
  /** Registers that a procedure may leave changed, besides R0. */
  globals?: readonly number[];
  timingModels?: readonly TimingModel[];
  translation?: Translation;
}

/** A whole state, good for the run that it was taken from. */
export interface Snapshot {
  steps: number;
  uncountedSteps: number;
  pc: number;
  interrupts: number;
  memory: Int32Array;
  registers: Int32Array;
  random: Int32Array;
  segment: { base: number; bounds: number };
  terminal: TerminalState;
  calls: CallStackState | undefined;
  /** The state of each timing model. */
  timing: object[];
}

const CLOCK_PERIOD = 10_000;
/** The steps before the first tick. In Java, it replaces instruction number 9,999, and in the browser 10,000. */
const CLOCK_PHASES = { java: 9_998, browser: 9_999 };
/** Queued keys arrive two ticks of the clock apart, which leaves a kernel the time to pass each on. */
const KEY_PERIOD = 20_000;
/** Keeps counters in the small integers that V8 is fastest with. */
const LONGEST_STRETCH = 2 ** 29;

/** Steps until the count next leaves `phase` when divided by `period`. */
const stepsUntil = (steps: number, period: number, phase: number): number =>
  period - ((steps + period - phase) % period);

/** The Beta. Words are signed here, so a PC in supervisor mode is negative. */
export class Machine {
  /** Write through `writeWord`, which keeps translated code in step. Like the other arrays, a part of one buffer. */
  readonly memory: Int32Array;
  /** The same, little-endian. */
  readonly bytes: Uint8Array;
  readonly registers: Int32Array;
  readonly control: Int32Array;
  readonly mmu: Mmu;
  pc = SUPERVISOR_BIT;
  /** Instructions completed since reset. An interrupt takes the place of one. */
  steps = 0;
  /** The steps that CYCLE leaves out: on the browser's machine, the interrupts. */
  uncountedSteps = 0;
  /** Bit `vector` is set while that interrupt is pending. */
  interrupts = 0;
  readonly random: JavaRandom;
  readonly terminal = new Terminal();
  readonly clock: (step: number) => number;
  readonly calls: CallStack | undefined;
  /** They slow the machine, and most of all one that takes no runs. */
  timingModels: readonly TimingModel[];

  /** `Watch` and `Flag` bits by word index. */
  readonly flags: Uint8Array;
  observers: readonly Observer[] = [];
  watchesSupervisorCalls = false;
  /** The step that was last announced to the observers. */
  announcedStep = -1;
  readonly interpret: Interpret;
  readonly translator: Translator;
  /** Words whose branch to itself ends the run, as HALT does. They are always watched, so that no fast tier spins there. */
  readonly finalLoops: readonly number[];

  constructor(
    /** May be swapped for one that differs in its source map alone. */
    public program: Program,
    {
      seed,
      clock = Date.now,
      trackCalls = false,
      globals = [],
      timingModels = [],
      translation = 'when-hot',
    }: MachineSetup,
  ) {
    const tracked = trackCalls ? trackedRegistersOf(program, globals) : undefined;
    const size = CALL_RECORDS_START + (tracked ? callRecordsBytes(tracked) : 0);
    const wasmMemory = translation === 'never' ? undefined : tryWasmMemory(size);
    const buffer = wasmMemory?.buffer ?? new ArrayBuffer(size);
    this.memory = new Int32Array(buffer, 0, MEMORY_WORDS);
    this.bytes = new Uint8Array(buffer, 0, MEMORY_BYTES);
    this.flags = new Uint8Array(buffer, FLAGS_START, MEMORY_WORDS);
    this.registers = new Int32Array(buffer, REGISTERS_START, REGISTER_COUNT);
    this.control = new Int32Array(buffer, CONTROL_START, CONTROL_WORDS);
    this.mmu = new Mmu(program, this.control);
    this.random = new JavaRandom(seed, this.control.subarray(Control.Random, Control.Random + 2));
    this.clock = clock;
    this.timingModels = timingModels;
    this.calls = tracked && new CallStack(this, tracked);
    this.translator = new Translator(this, wasmMemory, translation);
    this.interpret = createInterpreter(this);
    for (const wordIndex of program.protectedWords) this.flags[wordIndex] = Flag.Protected;
    this.finalLoops = finalLoopsOf(program);
    this.watchFinalLoops();
    this.start(seed);
  }

  /** The word of memory that the PC points at. In a segment, the PC is a virtual address. */
  get pcWord(): number {
    return this.mmu.wordIndex(this.pc);
  }

  get nextWord(): number {
    return this.memory[this.pcWord];
  }

  get cycles(): number {
    return this.steps - this.uncountedSteps;
  }

  get auditsReturns(): boolean {
    return this.control[Control.AuditsReturns] !== 0;
  }

  /** What keeps the next instruction from running, if anything does. */
  get standstill(): 'halt' | 'fault' | 'input' | undefined {
    const { kind } = nextStepOf(this);
    return kind === 'halt' || kind === 'fault' || kind === 'input' ? kind : undefined;
  }

  /** Keeps the observers, and the code that has been translated. */
  reset(seed: number): void {
    this.memory.fill(0);
    this.start(seed);
  }

  /** Completes exactly `budget` instructions, which may be infinite, or says why not. */
  run(budget: number): Stop {
    const end = this.steps + budget;
    const { options, profile } = this.program;
    const clockPhase = CLOCK_PHASES[profile.family];
    while (this.steps < end) {
      const hasQueuedKeys = options.tty && this.terminal.queuedKeys !== '';
      const stretch = Math.min(
        end - this.steps,
        options.clock ? stepsUntil(this.steps, CLOCK_PERIOD, clockPhase) : LONGEST_STRETCH,
        hasQueuedKeys ? stepsUntil(this.steps, KEY_PERIOD, KEY_PERIOD - 1) : LONGEST_STRETCH,
      );
      const stop = this.timingModels.length > 0 ? runTimed(this, stretch) : this.runUntimed(stretch);
      if (stop) return stop;
      if (options.clock && this.steps % CLOCK_PERIOD === clockPhase) this.raise(profile.vectors.clock);
      if (hasQueuedKeys && this.steps % KEY_PERIOD === KEY_PERIOD - 1) this.deliverKey();
    }
    return 'limit';
  }

  /** Replaces the observers. */
  observe(observers: readonly Observer[]): void {
    this.observers = observers;
    this.control[Control.AuditsReturns] = Number(observers.some((observer) => observer.beforeOddReturn));
    this.watchesSupervisorCalls = observers.some((observer) => observer.beforeSupervisorCall);
    // Four words' flags at a time.
    const flags = new Int32Array(this.flags.buffer, FLAGS_START, MEMORY_WORDS / 4);
    for (let index = 0; index < flags.length; index++) flags[index] &= ~(ALL_WATCHES * 0x01010101);
    for (const observer of observers) {
      const watches = new Int32Array(observer.watches?.buffer ?? new ArrayBuffer(0));
      for (let index = 0; index < watches.length; index++) flags[index] |= watches[index];
    }
    this.watchFinalLoops();
    this.translator.requireRecheck();
  }

  /** Takes in a change to one word of an observer's `watches`. */
  rewatch(wordIndex: number): void {
    const before = this.flags[wordIndex];
    this.flags[wordIndex] &= ~ALL_WATCHES;
    for (const { watches } of this.observers) this.flags[wordIndex] |= watches?.[wordIndex] ?? 0;
    this.watchFinalLoops();
    if ((before ^ this.flags[wordIndex]) & Watch.Fetch) this.translator.requireRecheck();
  }

  writeWord(wordIndex: number, value: number): void {
    if (value !== this.memory[wordIndex]) this.translator.beforeWrite(wordIndex);
    this.memory[wordIndex] = value;
  }

  writeRegister(register: number, value: number): void {
    if (register !== R31) this.registers[register] = value;
  }

  /**
   * The keys arrive at once, as in BSim. The browser's keyboard holds only one, and so may a kernel that passes keys
   * on to its processes: for those, the others are queued. Without `tty` there is no keyboard.
   */
  typeKeys(keys: string): void {
    if (!this.program.options.tty) return;
    if (this.program.profile.family === 'browser' || hasSupervisorCalls(this.program)) {
      this.queueKeys(keys);
      this.deliverKey();
    } else if (keys !== '') {
      this.terminal.keys += keys;
      this.raise(this.program.profile.vectors.keyboard);
    }
  }

  /** The keys arrive one at a time, each after the last has been read. RDCHAR never waits for one that is queued. */
  queueKeys(keys: string): void {
    this.terminal.queuedKeys += keys;
  }

  click(x: number, y: number): void {
    if (!this.program.options.tty) return;
    this.terminal.click = (x << 16) | y;
    this.raise(this.program.profile.vectors.mouse);
  }

  raise(vector: number): void {
    this.interrupts |= 1 << vector;
  }

  /** `spareMemory`, from a snapshot that is no longer wanted, saves an allocation. */
  save(spareMemory: Int32Array = new Int32Array(MEMORY_WORDS)): Snapshot {
    spareMemory.set(this.memory);
    return {
      steps: this.steps,
      uncountedSteps: this.uncountedSteps,
      pc: this.pc,
      interrupts: this.interrupts,
      memory: spareMemory,
      registers: this.registers.slice(),
      random: this.random.state.slice(),
      segment: { base: this.mmu.base, bounds: this.mmu.bounds },
      terminal: this.terminal.save(),
      calls: this.calls?.save(),
      timing: this.timingModels.map((model) => model.save()),
    };
  }

  restore(snapshot: Snapshot): void {
    this.memory.set(snapshot.memory);
    this.registers.set(snapshot.registers);
    this.random.state.set(snapshot.random);
    this.mmu.set(snapshot.segment.base, snapshot.segment.bounds);
    this.terminal.restore(snapshot.terminal);
    if (snapshot.calls) this.calls?.restore(snapshot.calls);
    this.timingModels.forEach((model, index) => model.restore(snapshot.timing[index]));
    this.resume(snapshot);
  }

  /** As `reset`, on memory that is all zeros. */
  private start(seed: number): void {
    this.bytes.set(this.program.image);
    this.registers.fill(0);
    this.random.setSeed(seed);
    this.mmu.set(0, -1);
    this.terminal.restore({ keys: '', queuedKeys: '', click: NO_CLICK, outputLength: 0 });
    this.calls?.restore(NO_CALLS);
    for (const model of this.timingModels) model.reset(this.program);
    this.resume({ steps: 0, uncountedSteps: 0, pc: SUPERVISOR_BIT, interrupts: 0 });
  }

  private resume(point: Pick<Snapshot, 'steps' | 'uncountedSteps' | 'pc' | 'interrupts'>): void {
    this.steps = point.steps;
    this.uncountedSteps = point.uncountedSteps;
    this.pc = point.pc;
    this.interrupts = point.interrupts;
    this.announcedStep = -1;
    this.translator.requireRecheck();
    for (const observer of this.observers) observer.afterRestore?.();
  }

  /** Takes up to `budget` steps on the fast tiers, and then one careful step if they stopped short. */
  private runUntimed(budget: number): Stop | undefined {
    const end = this.steps + budget;
    if (this.interrupts === 0 || this.pc < 0) this.translator.run(budget);
    return this.steps < end ? takeCarefulStep(this) : undefined;
  }

  private watchFinalLoops(): void {
    for (const wordIndex of this.finalLoops) this.flags[wordIndex] |= Watch.Fetch;
  }

  private deliverKey(): void {
    if (this.terminal.deliverKey()) this.raise(this.program.profile.vectors.keyboard);
  }
}

/** A seed for a run whose user gave none. Small, so that it is easy to note down and to type. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}
