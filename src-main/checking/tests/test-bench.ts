import type { Assignment, Test } from '../../assignment/assignment';
import { isRefusal } from '../../base/refusal';
import type { Move } from '../../debugger/scheduler';
import type { AssembleLine } from '../../script/assemble-line';
import { CallWatch } from '../../script/call-watch';
import { Interpreter } from '../../script/interpreter';
import type { Step } from '../../script/interpreter';
import { layoutIn, roomForSteps } from '../../script/layout';
import { StepFailed } from '../../script/mismatch';
import type { Mismatch } from '../../script/mismatch';
import { needsOf } from '../../script/needs';
import type { Needs } from '../../script/needs';
import { StepParser } from '../../script/parse';
import { bothPipelines } from '../../script/pipelines';
import type { ReferenceValues } from '../../script/reference-values';
import type { Runner } from '../../script/runner';
import { WorkMeter } from '../../script/scope';
import type { Draw } from '../../script/scope';
import { NO_VOCABULARY } from '../../script/vocabulary';
import type { Build } from '../build';
import { Harness } from '../harness';
import type { Solution } from '../solution';

/** The code of a mismatch for a step that could not be carried out at all. */
export const IMPOSSIBLE_STEP = 'impossible-step';

/** A test, with the assignment's setup before its own steps, ready to be run. */
export interface ParsedTest extends Test {
  script: Step[];
  needs: Needs;
}

export function parseTest(test: Test, { setup }: Assignment): ParsedTest {
  const lines = [...setup, ...test.steps];
  return { ...test, script: new StepParser(NO_VOCABULARY).parse(lines), needs: needsOf(lines) };
}

/** All that makes one run of a test what it is. */
export interface RunPlan {
  seed: number;
  draw: Draw;
  /** The address from which the steps may use memory. */
  start: number;
  budget: number;
  /** Cuts each call off sooner, though it is still told of as having had its budget. */
  stepLimit?: number;
  reference?: ReferenceValues;
  tell?(line: string, byteAddress?: number): void;
}

/** Performs tests on one program. */
export class TestBench {
  readonly harness: Harness;
  /** Of the latest run, as it ended. */
  interpreter!: Interpreter;
  private readonly runner: Runner;
  private readonly callWatches = new Map<ParsedTest, CallWatch>();

  constructor(
    private readonly assignment: Assignment,
    readonly build: Build,
    readonly solution: Solution,
    private readonly assembleLine: AssembleLine,
  ) {
    const { globals, exempt } = assignment;
    const harness = new Harness(solution, { globals: globals.map(({ register }) => register), exempt });
    this.harness = harness;
    this.runner = {
      machine: harness.machine,
      input: (input) => harness.input(input),
      observe: (observer) => harness.observe(observer),
      unobserve: (observer) => harness.unobserve(observer),
      placeArray: (...array) => harness.placeArray(...array),
      call: (...call) => atOnce(() => harness.call(...call)),
      execute: (...code) => atOnce(() => harness.execute(...code)),
      runUntil: (...goal) => atOnce(() => harness.runUntil(...goal)),
    };
  }

  /** Where steps may start with this program: where the reference's did, unless this program reaches past that. */
  startBeside(referenceStart?: number): number {
    return roomForSteps(this.solution.program, this.assignment.memory.start ?? referenceStart).start;
  }

  /** One run, as a `Scenario` makes it. */
  perform(test: ParsedTest, { seed, start, stepLimit, ...plan }: RunPlan): Mismatch | undefined {
    const { harness, assignment, runner, assembleLine } = this;
    const layout = layoutIn(
      roomForSteps(this.solution.program, start),
      test.needs.arrays ? assignment.memory.arrayWords : 0,
    );
    harness.machine.timingModels = test.needs.pipelines ? bothPipelines() : [];
    harness.setup = { stepLimit, ...harness.setup };
    harness.start(seed, layout.stack);
    this.interpreter = new Interpreter({
      ...plan,
      runner,
      declarations: assignment,
      meter: new WorkMeter(),
      layout: () => layout,
      assembleLine,
      ownFiles: this.solution.ownFiles,
      callWatch: this.callWatchFor(test),
    });
    this.interpreter.stackAddress = layout.stack;
    try {
      const move = this.interpreter.perform(test.script);
      while (!move.next().done);
      return undefined;
    } catch (thrown) {
      if (thrown instanceof StepFailed) return thrown.mismatch;
      if (isRefusal(thrown)) return { code: IMPOSSIBLE_STEP, message: thrown.message };
      throw thrown;
    }
  }

  private callWatchFor(test: ParsedTest): CallWatch | undefined {
    const labels = test.needs.watchedLabels;
    if (labels && !this.callWatches.has(test))
      this.callWatches.set(test, new CallWatch(this.harness.machine, labels));
    return this.callWatches.get(test);
  }
}

/** Nobody waits on the thread of a check, so its moves are not cut into pieces. */
// eslint-disable-next-line require-yield
function* atOnce<Result>(work: () => Result): Move<Result> {
  return work();
}
