import { BP, MEMORY_WORDS, SP, XP, wordIndexOf } from '../../beta/architecture';
import type { CallStack } from '../../beta/machine/call-stack';
import { Machine } from '../../beta/machine/machine';
import type { Stop } from '../../beta/machine/machine';
import { noWatches, Watch } from '../../beta/machine/observer';
import type { Observer } from '../../beta/machine/observer';
import { mazeBytes } from '../../maze/decode';
import { MAZE_ADDRESS, VISITED_ADDRESS, VISITED_WORDS } from '../../maze/layout';
import type { Solution } from './solution';
import type { Start } from './starts';
import type { Sentinels } from './verdict';

/** About fifty times what a usual solution takes. */
export const STEP_LIMIT = 5_000_000;

/** R1 to R26, and XP: all that a procedure must preserve, but for SP and BP. */
export const PRESERVED_REGISTERS = [...Array.from({ length: 26 }, (_, index) => index + 1), XP];
/** Those in which `main.asm` leaves nothing. */
export const SPARE_REGISTERS = PRESERVED_REGISTERS.filter((register) => register > 6);

/** No cell, count or address, and easy to spot in a register pane. */
export const sentinelOf = (register: number): number => 0x5afe0000 + register;

export const MAZE_WORD = MAZE_ADDRESS / 4;
export const VISITED_WORD = VISITED_ADDRESS / 4;

/** How far past SP a store still counts as on the stack: a procedure may fill its locals before it allocates them. */
const STACK_SLACK_WORDS = 1024;
/** A correct run makes about a thousand stores to the maze. An endless one must not fill our memory. */
const MOST_STORES = 20_000;
const STEPS_PER_WATCHED_STORE = 20;

export interface Store {
  step: number;
  /** The word index written. */
  target: number;
  before: number;
  after: number;
  /** Calls in progress. */
  depth: number;
}

/** A return that went elsewhere than to its call, or left registers changed. */
export interface OddReturn {
  step: number;
  /** The word index of the procedure. */
  entry: number;
  isToCaller: boolean;
  changedRegisters: number[];
}

/** `restart`: execution came back to the start of `main__`. */
export type Ending = 'return' | 'restart' | 'trap' | Exclude<Stop, 'paused'>;

/** What one run did. */
export interface Run extends Start {
  ending: Ending;
  steps: number;
  /** The steps, with each watched store counted as the many that it costs in time. */
  effort: number;
  peakDepth: number;
  /** The maze's bytes and the bitmap's words at the end. */
  maze: Uint8Array;
  visited: Int32Array;
  mazeStores: Store[];
  visitedStores: Store[];
  strayStore: Store | undefined;
  /** The first at each return instruction, in order. */
  oddReturns: OddReturn[];
  /** What differed from the call when `main__` got control back. */
  changedRegisters: number[];
}

export interface RunOptions {
  stepLimit?: number;
  /** Meddles with the run, to test a theory about its failure. */
  experiment?: Observer;
  /** Stands in for `machine.run`, from `main__`'s call on. */
  drive?: (machine: Machine, budget: number) => Stop;
}

/** Runs a solution over and over on one machine, and notes what it does outside its stack. */
export class Rig implements Observer {
  readonly watches = noWatches();
  readonly machine: Machine;
  readonly calls: CallStack;
  readonly sentinels: Sentinels;
  /** Just past the highest stack word that any run has written. */
  stackTop: number;

  private log!: Pick<Run, 'mazeStores' | 'visitedStores' | 'strayStore' | 'oddReturns'>;
  private readonly oddReturnSites = new Set<number>();
  private experiment: Observer | undefined;
  private seed = 0;
  private watchedStores = 0;

  constructor(
    readonly solution: Solution,
    sentinelRegisters: number[],
  ) {
    // TIME must not make a verdict differ from one check to the next.
    const clock = (step: number): number => (this.seed + (step >> 10)) | 0;
    this.machine = new Machine(solution.program, { seed: 0, clock, trackCalls: true });
    this.calls = this.machine.calls as CallStack;
    this.stackTop = solution.stackBase;
    this.sentinels = {
      step: this.stepOfCall(),
      registers: sentinelRegisters.map((register) => ({ register, value: sentinelOf(register) })),
    };

    this.watches.fill(Watch.Store, 0, MEMORY_WORDS);
    for (let word = solution.ownStart; word < solution.ownEnd; word++) {
      if (solution.isOwnData(word)) this.watches[word] = 0;
    }
    this.watches[solution.mainEntry] |= Watch.Fetch;
    this.watches[solution.mainReturn] |= Watch.Fetch;
    this.machine.observe([this]);
  }

  run(start: Start, { stepLimit = STEP_LIMIT, experiment, drive }: RunOptions = {}): Run {
    const { machine, sentinels } = this;
    if (experiment !== this.experiment) machine.observe(experiment ? [this, experiment] : [this]);
    this.experiment = experiment;
    this.log = { mazeStores: [], visitedStores: [], strayStore: undefined, oddReturns: [] };
    this.oddReturnSites.clear();
    this.seed = start.seed;
    this.watchedStores = 0;

    machine.reset(start.seed);
    machine.run(sentinels.step);
    for (const { register, value } of sentinels.registers) machine.writeRegister(register, value);
    const registersAtCall = machine.registers.slice();
    const stop = drive ? drive(machine, stepLimit) : machine.run(stepLimit);

    return {
      seed: start.seed,
      startCell: start.startCell,
      ...this.log,
      ending: stop === 'paused' ? this.reasonForPause() : stop,
      steps: machine.steps,
      effort: machine.steps + STEPS_PER_WATCHED_STORE * this.watchedStores,
      peakDepth: this.calls.peakDepth,
      maze: mazeBytes(machine.bytes).slice(),
      visited: machine.memory.slice(VISITED_WORD, VISITED_WORD + VISITED_WORDS),
      changedRegisters: [SP, BP, ...PRESERVED_REGISTERS].filter(
        (register) => machine.registers[register] !== registersAtCall[register],
      ),
    };
  }

  /** Takes no word for stack any more just because an earlier run reached it. The next run is slower, and stricter. */
  forgetStack(): void {
    this.watches.fill(Watch.Store, this.solution.stackBase);
    this.stackTop = this.solution.stackBase;
    this.machine.observe(this.machine.observers);
  }

  beforeFetch(): boolean {
    return this.machine.steps > this.sentinels.step;
  }

  beforeTrap(): boolean {
    return true;
  }

  beforeSupervisorCall(): boolean {
    return true;
  }

  beforeStore(target: number, after: number): boolean {
    const { machine, log } = this;
    this.watchedStores++;
    if (target >= this.stackTop && target < wordIndexOf(machine.registers[SP]) + STACK_SLACK_WORDS) {
      this.growStack(target + 1);
      return false;
    }
    const store = {
      step: machine.steps,
      target,
      before: machine.memory[target],
      after,
      depth: this.calls.depth,
    };
    if (target < MAZE_WORD || target >= VISITED_WORD + VISITED_WORDS) {
      log.strayStore ??= store;
    } else {
      const stores = target < VISITED_WORD ? log.mazeStores : log.visitedStores;
      if (stores.length < MOST_STORES) stores.push(store);
    }
    return false;
  }

  beforeOddReturn(target: number): boolean {
    const { machine, calls } = this;
    if (this.oddReturnSites.has(machine.pc)) return false;
    this.oddReturnSites.add(machine.pc);
    this.log.oddReturns.push({
      step: machine.steps,
      entry: calls.entryAt(calls.depth - 1),
      isToCaller: calls.returnsTo(target),
      changedRegisters: calls.changedRegisters().sort((a, b) => a - b),
    });
    return false;
  }

  /** `main.asm` has no branch that depends on the seed, so this is the same in every run. */
  private stepOfCall(): number {
    const { machine, solution } = this;
    while (wordIndexOf(machine.pc) !== solution.mainReturn - 1 && machine.steps < solution.ownStart) {
      if (machine.run(1) !== 'limit') break;
    }
    return machine.steps;
  }

  /** Words that have proved to be stack are no longer watched, so that pushes run at full speed. */
  private growStack(top: number): void {
    for (; this.stackTop < top; this.stackTop++) {
      this.watches[this.stackTop] = 0;
      this.machine.rewatch(this.stackTop);
    }
  }

  private reasonForPause(): Ending {
    const word = wordIndexOf(this.machine.pc);
    if (word === this.solution.mainReturn) return 'return';
    return word === this.solution.mainEntry ? 'restart' : 'trap';
  }
}
