import { BP, SP, SUPERVISOR_BIT, XP, wordIndexOf } from '../beta/architecture';
import type { CallStack } from '../beta/machine/call-stack';
import { Machine } from '../beta/machine/machine';
import type { Stop } from '../beta/machine/machine';
import { noWatches, Watch } from '../beta/machine/observer';
import type { Observer } from '../beta/machine/observer';
import { seededClock } from '../debugger/history/clocks';
import { applyInput } from '../debugger/history/inputs';
import type { Input } from '../debugger/history/inputs';
import { inputsToCall, withCallSites } from './call-sites';
import { firstBreach, PRESERVED_REGISTERS, sentinelOf } from './convention';
import type { Exemptions } from './convention';
import { guardsOf } from './guards';
import { emptyLog, RunFailed } from './run-log';
import type { Ending, RunLog, RunSetup } from './run-log';
import type { Solution } from './solution';
import type { Replay } from './verdict';

export interface HarnessOptions extends Exemptions {
  /**
   * The word index of the main program, if that makes the call and sets up the stack. The program then runs just as it
   * was assembled, and `call` has no use.
   */
  mainEntry?: number;
}

/**
 * Runs a solution over and over on one machine, calls its procedures, and holds them to the calling convention.
 * All that it does to the machine is logged as inputs, so that the debugger can repeat any run.
 */
export class Harness implements Observer {
  readonly watches = noWatches();
  readonly machine: Machine;
  readonly calls: CallStack;
  /** The registers that a call must give back, but for SP and BP. */
  readonly preserved: number[];
  /** Those that get a sentinel. By default, all in which nothing has been put. */
  sentinelRegisters: number[] | undefined;
  /** They watch every run from its start. */
  standingObservers: Observer[] = [];
  /** Of the run in progress, or the latest. */
  log: RunLog = emptyLog(0);
  setup: RunSetup = {};

  private readonly exempt: Set<number>;
  /** A program with vectors deals with its own traps. */
  private readonly hasVectors: boolean;
  /** Execution that comes here during a call would begin all over. */
  private readonly restartWord: number;
  private readonly oddReturnSites = new Set<number>();
  private observers: Observer[] = [];
  private stopWord: number | undefined;
  private pausedFor: Ending | undefined;

  constructor(
    readonly solution: Solution,
    private readonly options: HarnessOptions = {},
  ) {
    const { globals = [], exempt = [], mainEntry } = options;
    const program = mainEntry === undefined ? withCallSites(solution.program) : solution.program;
    // TIME must not make a verdict differ from one check to the next.
    const clock = (step: number): number => seededClock(this.log.seed)(step);
    this.machine = new Machine(program, { seed: 0, clock, trackCalls: true, globals, translation: 'early' });
    this.calls = this.machine.calls as CallStack;
    this.exempt = new Set(exempt.map((label) => wordIndexOf(program.symbols.get(label) ?? -1)));
    this.hasVectors = [0, 1].every((vector) => solution.instructionAt(vector)?.kind === 'branch');
    this.preserved = PRESERVED_REGISTERS.filter(
      (register) => !globals.includes(register) && !(register === XP && this.hasVectors),
    );
    this.restartWord = mainEntry ?? 0;
    this.watches[this.restartWord] = Watch.Fetch;
  }

  /** What repeats the latest run in the debugger. */
  get replay(): Replay {
    const { seed, inputs, call } = this.log;
    const needsMore = call || this.machine.program.profile.family === 'browser';
    return { program: needsMore ? this.machine.program : this.solution.program, seed, inputs };
  }

  /** Makes the runs that `play` starts with this setup. */
  withSetup<Result>(setup: RunSetup, play: () => Result): Result {
    this.setup = setup;
    try {
      return play();
    } finally {
      this.setup = {};
    }
  }

  /** Begins a run: the program as it was assembled, before its first instruction. By default, SP is just above it. */
  start(seed: number, stackAddress: number = this.machine.program.image.length): void {
    const { experiment } = this.setup;
    this.log = emptyLog(seed);
    for (const site of this.oddReturnSites) this.setWatch(site, Watch.StackOnly, false);
    this.oddReturnSites.clear();
    this.machine.reset(seed);
    this.calls.peakDepth = 0;
    this.setObservers([this, ...this.standingObservers, ...(experiment ? [experiment] : [])]);
    if (this.options.mainEntry !== undefined) return;
    for (const register of [SP, BP]) this.input({ kind: 'register', register, value: stackAddress });
  }

  /** Adds an observer for the rest of the run. */
  observe(observer: Observer): void {
    this.setObservers([...this.observers, observer]);
  }

  unobserve(observer: Observer): void {
    this.setObservers(this.observers.filter((other) => other !== observer));
  }

  input(input: Input): void {
    this.log.inputs.push(Object.assign({ step: this.machine.steps }, input));
    applyInput(this.machine, input);
  }

  /** Takes `GUARD_WORDS` more on each side. */
  placeArray(name: string, byteAddress: number, values: ArrayLike<number>): void {
    const array = { name, start: wordIndexOf(byteAddress), length: values.length };
    for (let index = 0; index < values.length; index++) this.setWord(array.start + index, values[index]);
    const guards = guardsOf(array, this.setup.zeros === true);
    for (const { wordIndex, value } of guards) this.setWord(wordIndex, value);
    this.log.arrays.push(array);
    this.log.guards.push(...guards);
  }

  /** Pushes the arguments last first, calls, and removes them. The PC is then where it was. Throws `RunFailed`. */
  call(entryAddress: number, args: number[], budget: number): void {
    const { machine, solution } = this;
    const [stackPointer, { pc }] = [machine.registers[SP], machine];
    for (const input of inputsToCall(machine, solution.program, entryAddress, args)) this.input(input);
    solution.argumentCounts.set(wordIndexOf(entryAddress), args.length);
    this.runCall(wordIndexOf(entryAddress), budget);
    this.failIfWrong();
    this.advance(1);
    if (machine.registers[SP] !== stackPointer)
      this.input({ kind: 'register', register: SP, value: stackPointer });
    this.input({ kind: 'jump', pc });
  }

  /** Runs the code between two addresses. The PC is then where it was. Throws `RunFailed`. */
  execute(fromAddress: number, toAddress: number, budget: number): void {
    if (fromAddress === toAddress) return;
    const { pc } = this.machine;
    this.jump(wordIndexOf(fromAddress));
    this.log.activity = { step: this.machine.steps, budget };
    this.log.ending = this.runTo(wordIndexOf(toAddress), budget);
    this.failIfWrong();
    this.input({ kind: 'jump', pc });
  }

  /** Runs on until the observer pauses or the machine stops. Throws `RunFailed` for a fault, or a changed guard. */
  runUntil(observer: Observer | undefined, budget: number): Stop {
    const { log, observers } = this;
    if (observer) this.observe(observer);
    log.activity = { step: this.machine.steps, budget };
    const stop = this.advance(budget);
    this.setObservers(observers);
    log.ending = this.pausedFor ?? (stop === 'fault' ? stop : 'return');
    this.failIfWrong();
    return stop;
  }

  /** Runs the call that is the next instruction, up to its return. The log tells how it went. */
  runCall(entry: number, budget: number): void {
    const { machine, log } = this;
    if (!this.setup.zeros) this.plantSentinels();
    const before = machine.registers.slice();
    const earlierReturns = log.oddReturns.length;
    log.call = { step: machine.steps, entry };
    log.activity = { step: machine.steps, budget, entry };
    log.ending = this.runTo(machine.pcWord + 1, budget);
    if (this.exempt.has(entry)) return;

    log.breach ??= firstBreach(log.oddReturns.slice(earlierReturns), entry);
    if (log.breach || log.ending !== 'return') return;
    const changedRegisters = [SP, BP, ...this.preserved].filter(
      (register) => machine.registers[register] !== before[register],
    );
    if (changedRegisters.length > 0) log.breach = { step: machine.steps - 1, entry, changedRegisters };
  }

  beforeFetch(wordIndex: number): boolean {
    if (wordIndex === this.stopWord) return this.pauseFor('return');
    return wordIndex === this.restartWord && this.stopWord !== undefined && this.pauseFor('restart');
  }

  beforeTrap(): boolean {
    return !this.hasVectors && this.pauseFor('trap');
  }

  beforeSupervisorCall(): boolean {
    return this.beforeTrap();
  }

  /** Only the first at each return instruction is logged. It then runs at full speed, unless an experiment listens. */
  beforeOddReturn(target: number): boolean {
    const { machine, calls } = this;
    if (this.oddReturnSites.has(machine.pcWord)) return false;
    const entry = calls.entryAt(calls.depth - 1);
    const isToCaller = calls.returnsTo(target);
    const changedRegisters = calls.changedRegisters().sort((a, b) => a - b);
    this.oddReturnSites.add(machine.pcWord);
    this.setWatch(machine.pcWord, Watch.StackOnly, !this.setup.experiment);
    if (!this.exempt.has(entry))
      this.log.oddReturns.push({ step: machine.steps, entry, isToCaller, changedRegisters });
    return false;
  }

  private pauseFor(ending: Ending): true {
    this.pausedFor = ending;
    return true;
  }

  private setWatch(wordIndex: number, watch: number, isOn: boolean): void {
    this.watches[wordIndex] = isOn ? this.watches[wordIndex] | watch : this.watches[wordIndex] & ~watch;
    this.machine.rewatch(wordIndex);
  }

  private runTo(stopWord: number, budget: number): Ending {
    this.setWatch(stopWord, Watch.Fetch, true);
    this.stopWord = stopWord;
    const end = this.machine.steps + Math.min(budget, this.setup.stepLimit ?? budget);
    // Another observer's pause is no ending.
    let stop: Stop;
    do stop = this.advance(end - this.machine.steps);
    while (stop === 'paused' && !this.pausedFor);
    this.stopWord = undefined;
    if (stop === 'limit' && this.machine.pcWord === stopWord) return 'return';
    return stop === 'paused' ? (this.pausedFor as Ending) : stop;
  }

  private advance(budget: number): Stop {
    const { machine, log, setup } = this;
    this.pausedFor = undefined;
    const stop = setup.trace ? setup.trace.record(machine, budget) : machine.run(budget);
    log.steps = machine.steps;
    log.peakDepth = this.calls.peakDepth;
    return stop;
  }

  private failIfWrong(): void {
    const { log, machine, setup } = this;
    log.changedGuard ??= log.guards.find(({ wordIndex, value }) => machine.memory[wordIndex] !== value);
    if (log.ending !== 'return' || log.changedGuard || (log.breach && !setup.ignoresConvention))
      throw new RunFailed();
  }

  /** R0 gets one before each call, unless a step has just set it. The others keep those of the first. */
  private plantSentinels(): void {
    const { machine, log } = this;
    const sets = (input: Input, register: number): boolean =>
      input.kind === 'register' && input.register === register;
    const isFree = (register: number): boolean =>
      machine.registers[register] === 0 && !log.inputs.some((input) => sets(input, register));
    // Not through `input`: it copies objects of every shape, which is slow for so many in each run.
    const plant = (register: number): void => {
      log.inputs.push({ step: machine.steps, kind: 'register', register, value: sentinelOf(register) });
      machine.writeRegister(register, sentinelOf(register));
    };
    if (!log.call) {
      log.sentinelRegisters = this.sentinelRegisters ?? [0, ...this.preserved.filter(isFree)];
      for (const register of log.sentinelRegisters) if (register !== 0) plant(register);
    }
    const hasJustSetR0 =
      log.inputs.findLast((input) => input.step < machine.steps || sets(input, 0))?.step === machine.steps;
    if (log.sentinelRegisters.includes(0) && !hasJustSetR0) plant(0);
  }

  private setWord(wordIndex: number, value: number): void {
    if (this.machine.memory[wordIndex] !== (value | 0))
      this.input({ kind: 'word', byteAddress: 4 * wordIndex, value });
  }

  private jump(wordIndex: number): void {
    this.input({ kind: 'jump', pc: (4 * wordIndex) | (this.machine.pc & SUPERVISOR_BIT) });
  }

  /** The machine is told only of a change, which takes it a pass over all words. */
  private setObservers(observers: Observer[]): void {
    const old = this.observers;
    this.observers = observers;
    if (observers.length !== old.length || observers.some((observer, index) => observer !== old[index]))
      this.machine.observe(observers);
  }
}
