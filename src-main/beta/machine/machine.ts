import { MEMORY_WORDS, R31, REGISTER_COUNT, SUPERVISOR_BIT, wordIndexOf } from '../architecture';
import type { Program } from '../program';
import { CallStack } from './call-stack';
import type { CallStackState } from './call-stack';
import { takeCarefulStep } from './careful-step';
import { createInterpreter } from './interpreter';
import type { Interpreter } from './interpreter';
import { JavaRandom } from './java-random';
import { ALL_WATCHES, Flag } from './observer';
import type { Observer } from './observer';
import { nextStepOf } from './next-step';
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
  timingModels?: readonly TimingModel[];
  translation?: Translation;
}

/** A whole state, good for the run that it was taken from. */
export interface Snapshot {
  steps: number;
  pc: number;
  interrupts: number;
  memory: Int32Array;
  registers: Int32Array;
  random: Int32Array;
  terminal: TerminalState;
  calls: CallStackState | undefined;
  /** The state of each timing model. */
  timing: object[];
}

const CLOCK_PERIOD = 10_000;
/** The clock fires at each instruction whose number, from 1, ends in 9,999: that is, after 9,998 steps. */
const CLOCK_PHASE = 9_998;
/** Keeps counters in the small integers that V8 is fastest with. */
const LONGEST_STRETCH = 2 ** 29;

/** The Beta. Words are signed here, so a PC in supervisor mode is negative. */
export class Machine {
  /** Write through `writeWord`, which keeps translated code in step. */
  readonly memory = new Int32Array(MEMORY_WORDS);
  readonly registers = new Int32Array(REGISTER_COUNT);
  pc = SUPERVISOR_BIT;
  /** Instructions completed since reset. */
  steps = 0;
  /** Bit `vector` is set while that interrupt is pending. */
  interrupts = 0;
  readonly random = new JavaRandom(0);
  readonly terminal = new Terminal();
  readonly clock: (step: number) => number;
  readonly calls: CallStack | undefined;
  /** Each makes the machine take its steps one at a time. */
  timingModels: readonly TimingModel[];

  /** `Watch` and `Flag` bits by word index. */
  readonly flags = new Uint8Array(MEMORY_WORDS);
  observers: readonly Observer[] = [];
  auditsReturns = false;
  watchesSupervisorCalls = false;
  /** The step that was last announced to the observers. */
  announcedStep = -1;
  readonly interpret: Interpreter;
  readonly translator: Translator;

  constructor(
    /** May be swapped for one that differs in its source map alone. */
    public program: Program,
    { seed, clock = Date.now, trackCalls = false, timingModels = [], translation = 'when-hot' }: MachineSetup,
  ) {
    this.clock = clock;
    this.timingModels = timingModels;
    this.calls = trackCalls ? new CallStack(program, this.registers) : undefined;
    this.interpret = createInterpreter(this);
    this.translator = new Translator(this, translation);
    for (const wordIndex of program.protectedWords) this.flags[wordIndex] = Flag.Protected;
    this.reset(seed);
  }

  /** All of memory, little-endian, and live. */
  get bytes(): Uint8Array {
    return new Uint8Array(this.memory.buffer);
  }

  get nextWord(): number {
    return this.memory[wordIndexOf(this.pc)];
  }

  /** What keeps the next instruction from running, if anything does. */
  get standstill(): 'halt' | 'fault' | 'input' | undefined {
    const { kind } = nextStepOf(this);
    return kind === 'halt' || kind === 'fault' || kind === 'input' ? kind : undefined;
  }

  reset(seed: number): void {
    this.memory.fill(0);
    this.bytes.set(this.program.image);
    this.registers.fill(0);
    this.random.setSeed(seed);
    this.terminal.restore({ keys: '', click: NO_CLICK, outputLength: 0 });
    this.calls?.restore({ depth: 0, records: new Int32Array() });
    for (const model of this.timingModels) model.reset(this.program);
    this.resume(0, SUPERVISOR_BIT, 0);
  }

  /** Completes exactly `budget` instructions, which may be infinite, or says why not. */
  run(budget: number): Stop {
    return this.timingModels.length > 0
      ? runTimed(this, budget, () => this.execute(1))
      : this.execute(budget);
  }

  private execute(budget: number): Stop {
    const end = this.steps + budget;
    const { clock } = this.program.options;
    while (this.steps < end) {
      const untilTick = clock
        ? CLOCK_PERIOD - ((this.steps + CLOCK_PERIOD - CLOCK_PHASE) % CLOCK_PERIOD)
        : LONGEST_STRETCH;
      const stretch = Math.min(end - this.steps, untilTick);
      const stretchEnd = this.steps + stretch;
      if (this.interrupts === 0 || this.pc < 0) this.translator.run(stretch);
      const stop = this.steps < stretchEnd ? takeCarefulStep(this) : undefined;
      if (stop) return stop;
      if (clock && this.steps % CLOCK_PERIOD === CLOCK_PHASE) this.raise(this.program.profile.vectors.clock);
    }
    return 'limit';
  }

  /** Replaces the observers. */
  observe(observers: readonly Observer[]): void {
    this.observers = observers;
    this.auditsReturns = observers.some((observer) => observer.beforeOddReturn);
    this.watchesSupervisorCalls = observers.some((observer) => observer.beforeSupervisorCall);
    // Four words' flags at a time.
    const flags = new Int32Array(this.flags.buffer);
    for (let index = 0; index < flags.length; index++) flags[index] &= ~(ALL_WATCHES * 0x01010101);
    for (const observer of observers) {
      const watches = new Int32Array(observer.watches?.buffer ?? new ArrayBuffer(0));
      for (let index = 0; index < watches.length; index++) flags[index] |= watches[index];
    }
    this.translator.requireRecheck();
  }

  /** Takes in a change to one word of an observer's `watches`. */
  rewatch(wordIndex: number): void {
    this.flags[wordIndex] &= ~ALL_WATCHES;
    for (const { watches } of this.observers) this.flags[wordIndex] |= watches?.[wordIndex] ?? 0;
    this.translator.requireRecheck();
  }

  writeWord(wordIndex: number, value: number): void {
    this.translator.beforeWrite(wordIndex);
    this.memory[wordIndex] = value;
  }

  writeRegister(register: number, value: number): void {
    if (register !== R31) this.registers[register] = value;
  }

  typeKeys(keys: string): void {
    if (keys === '') return;
    this.terminal.keys += keys;
    this.raise(this.program.profile.vectors.keyboard);
  }

  click(x: number, y: number): void {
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
      pc: this.pc,
      interrupts: this.interrupts,
      memory: spareMemory,
      registers: this.registers.slice(),
      random: this.random.state.slice(),
      terminal: this.terminal.save(),
      calls: this.calls?.save(),
      timing: this.timingModels.map((model) => model.save()),
    };
  }

  restore(snapshot: Snapshot): void {
    this.memory.set(snapshot.memory);
    this.registers.set(snapshot.registers);
    this.random.state.set(snapshot.random);
    this.terminal.restore(snapshot.terminal);
    if (snapshot.calls) this.calls?.restore(snapshot.calls);
    this.timingModels.forEach((model, index) => model.restore(snapshot.timing[index]));
    this.resume(snapshot.steps, snapshot.pc, snapshot.interrupts);
  }

  private resume(steps: number, pc: number, interrupts: number): void {
    this.steps = steps;
    this.pc = pc;
    this.interrupts = interrupts;
    this.announcedStep = -1;
    this.translator.requireRecheck();
  }
}

/** A seed for a run whose user gave none. Small, so that it is easy to note down and to type. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}
