import { MEMORY_WORDS, SP, wordIndexOf } from '../../beta/architecture';
import { noWatches, Watch } from '../../beta/machine/observer';
import type { Observer } from '../../beta/machine/observer';
import { PRESERVED_REGISTERS } from '../../checking/convention';
import type { Store } from '../../checking/explain/blame';
import { Harness } from '../../checking/harness';
import type { RunLog, RunSetup } from '../../checking/run-log';
import type { Replay } from '../../checking/verdict';
import { mazeBytes } from '../decode';
import { MAZE_ADDRESS, VISITED_ADDRESS, VISITED_WORDS } from '../layout';
import type { MazeSolution } from './solution';
import type { Start } from './starts';

/** About fifty times what a usual solution takes. */
export const STEP_LIMIT = 5_000_000;

export const SENTINEL_REGISTERS = [0, ...PRESERVED_REGISTERS];

export const MAZE_WORD = MAZE_ADDRESS / 4;
export const VISITED_WORD = VISITED_ADDRESS / 4;

/** How far past SP a store still counts as on the stack: a procedure may fill its locals before it allocates them. */
const STACK_SLACK_WORDS = 1024;
/** A correct run makes about a thousand stores to the maze. An endless one must not fill our memory. */
const MOST_STORES = 20_000;
const STEPS_PER_WATCHED_STORE = 20;

export interface MazeStore extends Store {
  /** Calls in progress. */
  depth: number;
}

/** What one run did. */
export interface MazeRun extends RunLog, Start {
  /** The steps, with each watched store counted as the many that it costs in time. */
  effort: number;
  /** The maze's bytes and the bitmap's words at the end. */
  maze: Uint8Array;
  visited: Int32Array;
  /** Only of a run that is traced. */
  mazeStores: MazeStore[];
  visitedStores: MazeStore[];
  strayStore: MazeStore | undefined;
}

/** Runs a solution from `main.asm`, and notes what it writes outside its stack and its own data. */
export class MazeRunner implements Observer {
  readonly watches = noWatches().fill(Watch.Store);
  readonly harness: Harness;
  readonly replays: Replay[] = [];
  /** When `main__` calls the solution. It has no branch that depends on the seed, so this is the same in every run. */
  readonly callStep: number;
  /** The most that the stack of any run has held. */
  peakStackBytes = 0;
  /** Without the log of its stores to the bitmap, a run takes less than half the time. */
  logsMarks = true;

  private log!: Pick<MazeRun, 'mazeStores' | 'visitedStores' | 'strayStore'>;
  private watchedStores = 0;
  /** The words from the base of the stack up to here have proved to be stack. */
  private stackEnd: number;

  constructor(readonly solution: MazeSolution) {
    this.harness = new Harness(solution, { mainEntry: solution.mainEntry });
    this.harness.sentinelRegisters = SENTINEL_REGISTERS;
    this.stackEnd = solution.stackBase;
    this.harness.standingObservers = [this];
    for (let word = 0; word < solution.stackBase; word++)
      if (solution.isOwnData(word)) this.watches[word] = 0;

    const { machine } = this.harness;
    while (machine.pcWord !== solution.mainCall && machine.steps < solution.mainCall) {
      if (machine.run(1) !== 'limit') break;
    }
    this.callStep = machine.steps;
  }

  /** `prepare` may change the machine just before the call, through the harness. */
  run({ seed, startCell }: Start, setup: RunSetup = {}, prepare?: () => void): MazeRun {
    const { harness } = this;
    const { machine } = harness;
    if (setup.trace) this.watchWholeStack();
    this.watch(VISITED_WORD, VISITED_WORD + VISITED_WORDS, this.logsMarks);
    // A thousand stores a run would slow all runs down, and only an explanation needs them.
    this.watch(MAZE_WORD, VISITED_WORD, setup.trace !== undefined);
    this.log = { mazeStores: [], visitedStores: [], strayStore: undefined };
    this.watchedStores = 0;
    harness.withSetup(setup, () => {
      harness.start(seed);
      machine.run(this.callStep);
      prepare?.();
      harness.runCall(this.solution.entry, STEP_LIMIT);
    });
    this.measureStack();
    return Object.assign(harness.log, this.log, {
      startCell,
      effort: machine.steps + STEPS_PER_WATCHED_STORE * this.watchedStores,
      maze: mazeBytes(machine.bytes).slice(),
      visited: machine.memory.slice(VISITED_WORD, VISITED_WORD + VISITED_WORDS),
    });
  }

  /** Earlier runs have shown how far the stack gets. After this, a store there is again judged by where SP is. */
  watchWholeStack(): void {
    this.watch(this.solution.stackBase, this.stackEnd, true);
    this.stackEnd = this.solution.stackBase;
  }

  beforeStore(target: number, after: number): boolean {
    const { log, harness } = this;
    const { machine } = harness;
    this.watchedStores++;
    const reach = Math.min(wordIndexOf(machine.registers[SP]) + STACK_SLACK_WORDS, MEMORY_WORDS);
    if (target >= this.stackEnd && target < reach) {
      // The stack is not watched, so that pushes run at full speed.
      this.watch(this.stackEnd, reach, false);
      this.stackEnd = reach;
      return false;
    }
    const store = {
      step: machine.steps,
      target,
      before: machine.memory[target],
      after,
      depth: harness.calls.depth,
    };
    if (target < MAZE_WORD || target >= VISITED_WORD + VISITED_WORDS) {
      log.strayStore ??= store;
    } else {
      const stores = target < VISITED_WORD ? log.mazeStores : log.visitedStores;
      if (stores.length < MOST_STORES) stores.push(store);
    }
    return false;
  }

  /** The words from `start` up to before `end` are all watched, or all not. */
  private watch(start: number, end: number, isOn: boolean): void {
    const watch = isOn ? Watch.Store : 0;
    if (this.watches[start] === watch) return;
    this.watches.fill(watch, start, end);
    for (let word = start; word < end; word++) this.harness.machine.rewatch(word);
  }

  /** By the highest word that is no longer zero. */
  private measureStack(): void {
    const { memory } = this.harness.machine;
    const { stackBase } = this.solution;
    let top = this.stackEnd;
    while (top > stackBase + this.peakStackBytes / 4 && memory[top - 1] === 0) top--;
    this.peakStackBytes = Math.max(this.peakStackBytes, 4 * (top - stackBase));
  }
}
