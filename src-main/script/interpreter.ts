import { Refusal } from '../base/refusal';
import { hex } from '../beta/architecture';
import type { Machine } from '../beta/machine/machine';
import type { Observer } from '../beta/machine/observer';
import { WordKind } from '../beta/program';
import type { ByteRange, Program } from '../beta/program';
import type { PipelineMode } from '../beta/timing/pipeline';
import type { Move } from '../debugger/scheduler';
import type { AssembleLine } from './assemble-line';
import type { CallWatch } from './call-watch';
import { readWords } from './functions';
import type { MemoryLayout } from './layout';
import { difference, StepFailed } from './mismatch';
import type { Mismatch } from './mismatch';
import { delaysOf } from './pipelines';
import type { Delays } from './pipelines';
import type { ReferenceValues } from './reference-values';
import type { Runner } from './runner';
import type { Declarations, Draw, Scope, WorkMeter } from './scope';
import type { Value } from './values';
import type { WrittenStep } from './written-step';

/** Does what a step says. It throws `StepFailed` if the program falls short, and a `Refusal` if it can't be done. */
export type Perform<Context = Interpreter> = ((context: Context) => Move) | ((context: Context) => void);

export interface Step<Context = Interpreter> extends WrittenStep {
  /** Tells it from the other steps of its script, wherever in a file they stand. */
  key: string;
  perform: Perform<Context>;
}

/** Holds for each later call or move. */
export interface Rule {
  /** Watches the machine for as long as the rule holds. */
  observer?: Observer;
  /** Before a move: the most instructions that it may take. */
  budget?(): number;
  /** After it: how it broke the rule. `isSpent` says that it was cut off at this rule's budget. */
  judge(isSpent: boolean): Mismatch | undefined;
}

/** All that one run of some steps is given. */
export interface Surroundings {
  runner: Runner;
  declarations: Declarations;
  draw: Draw;
  meter: WorkMeter;
  /** Asked only by steps that need room in memory. */
  layout(): MemoryLayout;
  assembleLine: AssembleLine;
  /** Instructions for each call or move, unless a rule sets them. */
  budget: number;
  /** The files that students write. */
  ownFiles: string[];
  /** Needed by steps that ask about calls. */
  callWatch?: CallWatch;
  reference?: ReferenceValues;
  /** Is told in words what the program is given, and of an array also where it lies. */
  tell?(line: string, byteAddress?: number): void;
}

const MOST_NESTED_BLOCKS = 100;

/** One run of some steps: their names and rules, and how far they have got. */
export class Interpreter implements Scope {
  readonly names = new Map<string, Value>();
  readonly arrayNames = new Set<string>();
  /** The addresses of arrays whose names have since been given to something else, each under a label of its own. */
  readonly earlierArrays = new Map<string, number>();
  resultName: string | undefined;
  /** The blocks that `define` has named. */
  readonly definitions = new Map<string, { parameters: string[]; body: () => Move }>();
  /** By their first words, so that a later `must finish` replaces an earlier one. */
  readonly rules = new Map<string, Rule>();
  /** The words that `keep` protects, by the address of the first. */
  readonly kept = new Map<number, number[]>();
  /** The step in progress: after a throw, the one that failed. */
  step: (WrittenStep & { key: string }) | undefined;
  /** Stays true if a move throws. */
  isMoving = false;
  instructions = 0;
  delays: Delays | undefined;
  pipeline: PipelineMode | undefined;
  /** The instructions of the longest move that was completed. */
  longestMove = 0;
  arrayBytes = 0;
  /** Where the stack starts, if it is not the program that has set it up. */
  stackAddress: number | undefined;
  /** All that `execute` has written. */
  placedCode: ByteRange = { start: 0, end: 0 };
  /** How much of the output `run to output` has gone past. */
  outputPassed = 0;
  private nesting = 0;

  constructor(readonly surroundings: Surroundings) {
    if (surroundings.callWatch) surroundings.runner.observe(surroundings.callWatch);
  }

  get runner(): Runner {
    return this.surroundings.runner;
  }
  get machine(): Machine {
    return this.surroundings.runner.machine;
  }
  get declarations(): Declarations {
    return this.surroundings.declarations;
  }
  get meter(): WorkMeter {
    return this.surroundings.meter;
  }
  get draw(): Draw {
    return this.surroundings.draw;
  }
  get reference(): ReferenceValues | undefined {
    return this.surroundings.reference;
  }
  get callWatch(): CallWatch | undefined {
    return this.surroundings.callWatch;
  }
  get stepKey(): string {
    return this.step?.key ?? '';
  }
  /** Whether the step in progress stands in no loop or other block. */
  get isOutermost(): boolean {
    return this.nesting === 1;
  }

  *perform(steps: Step<this>[]): Move {
    if (this.nesting >= MOST_NESTED_BLOCKS)
      throw new Refusal(
        `Blocks go more than ${MOST_NESTED_BLOCKS} deep. Look for a "do" that leads back to itself.`,
      );
    const outer = this.step;
    this.nesting++;
    try {
      this.meter.spend(8);
      for (const step of steps) {
        this.step = step;
        this.meter.spend(8);
        const move = step.perform(this);
        if (move) yield* move;
      }
      this.step = outer;
    } finally {
      this.nesting--;
    }
  }

  name(name: string, value: Value): void {
    if (name === this.resultName) this.resultName = undefined;
    if (this.arrayNames.delete(name))
      this.earlierArrays.set(`${name} (${this.earlierArrays.size + 1})`, this.names.get(name) as number);
    // Memory may change later, so a named list forgets the addresses that it was read from.
    this.names.set(name, typeof value === 'number' ? value : { items: value.items, isText: value.isText });
  }

  /** Replaces the rule of that name, or drops it. */
  setRule(name: string, rule: Rule | undefined): void {
    const earlier = this.rules.get(name)?.observer;
    if (earlier) this.runner.unobserve(earlier);
    if (rule?.observer) this.runner.observe(rule.observer);
    if (rule) this.rules.set(name, rule);
    else this.rules.delete(name);
  }

  /** The program as the debugger needs it: with the names that the steps have given, and the code that they have placed. */
  annotate(program: Program): Program {
    const { stackAddress, placedCode } = this;
    const words = [...this.names].filter((entry): entry is [string, number] => typeof entry[1] === 'number');
    const labels = new Map([
      ...program.labels,
      ...this.earlierArrays,
      ...words.filter(([name]) => this.arrayNames.has(name)),
    ]);
    if (stackAddress !== undefined) labels.set('the stack', stackAddress);
    const wordKinds = new Uint8Array(Math.max(program.wordKinds.length, placedCode.end / 4));
    wordKinds.set(program.wordKinds);
    wordKinds.fill(WordKind.Instruction, placedCode.start / 4, placedCode.end / 4);
    return { ...program, labels, wordKinds, symbols: new Map([...program.symbols, ...words]) };
  }

  /** Lets the machine run, within a budget, and holds it to the rules and to the words that are kept. */
  *move(run: (budget: number) => Move): Move {
    const { machine, pipeline } = this;
    const before = pipeline && delaysOf(machine, pipeline);
    const rules = [...this.rules.values()];
    const budgets = rules.map((rule) => rule.budget?.() ?? Infinity);
    const least = Math.min(...budgets);
    const start = machine.steps;
    const judge = (isCutOff: boolean): void => {
      this.instructions = machine.steps - start;
      if (!isCutOff) this.longestMove = Math.max(this.longestMove, this.instructions);
      for (const [index, rule] of rules.entries()) {
        const isSpent = isCutOff && this.instructions >= budgets[index];
        const mismatch = (isSpent || !isCutOff) && rule.judge(isSpent);
        if (mismatch) throw new StepFailed(mismatch);
      }
    };
    this.isMoving = true;
    this.resultName = undefined;
    this.callWatch?.begin();
    try {
      yield* run(least < Infinity ? least : this.surroundings.budget);
    } catch (thrown) {
      judge(true);
      throw thrown;
    }
    this.isMoving = false;
    const after = pipeline && delaysOf(machine, pipeline);
    this.delays = before &&
      after && { stalls: after.stalls - before.stalls, annulled: after.annulled - before.annulled };
    judge(false);
    this.meter.spend(this.instructions >> 6);
    this.checkKeptWords();
  }

  private checkKeptWords(): void {
    const { memory } = this.machine;
    for (const [byteAddress, words] of this.kept) {
      this.meter.spend(words.length >> 3);
      const first = byteAddress >> 2;
      if (words.every((word, index) => memory[first + index] === word)) continue;
      const name = `The block at ${hex(byteAddress, 1)}, which must keep its contents,`;
      const mismatch = difference(name, readWords(this, byteAddress, words.length), { items: words });
      throw new StepFailed({ ...(mismatch as Mismatch), code: 'overwritten' });
    }
  }
}
