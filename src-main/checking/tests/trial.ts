import type { Assignment } from '../../assignment/assignment';
import { MOST_INSTRUCTIONS } from '../../script/limits';
import type { Mismatch } from '../../script/mismatch';
import { ReferenceValues } from '../../script/reference-values';
import type { WrittenStep } from '../../script/written-step';
import { play } from '../scenario';
import type { Scenario } from '../scenario';
import { drawsOf } from './cases';
import type { Case } from './cases';
import type { Reference, ReferenceResult } from './reference';
import type { ParsedTest, RunPlan, TestBench } from './test-bench';

/** Unless the assignment sets one, a call's budget is the greater of this and a multiple of the reference's longest. */
export const LEAST_BUDGET = 1_000_000;
export const BUDGET_FACTOR = 100;
const LOOP_STEPS_SHOWN = 60_000;
/** A run that is cut off this deep may be a recursion without end, which only the whole run shows. */
const DEEP_CALLS = 50;

/** One run of a test that did not pass. */
export interface Failure {
  runCase: Case;
  /** The free registers held zeros, not sentinels. */
  zeros: boolean;
  step: WrittenStep | undefined;
  /** Undefined if the harness ended the run. */
  mismatch: Mismatch | undefined;
  /** A call or a move was cut off at its budget. */
  isOutOfTime: boolean;
  /** The random numbers that were drawn up to the failure. */
  choices: number[];
}

/** One test on one solution. */
export class Trial {
  /** Instructions and steps so far, in the units of a `WorkMeter`. */
  work = 0;
  private readonly start: number;

  constructor(
    private readonly assignment: Assignment,
    readonly test: ParsedTest,
    readonly bench: TestBench,
    readonly reference: Reference | undefined,
  ) {
    this.start = bench.startBeside(reference?.start);
  }

  /** Whether a case other than the test's own can be judged. */
  get takesAnyCase(): boolean {
    return !this.test.needs.reference || this.reference?.isLive === true;
  }

  referenceResult(runCase: Case): ReferenceResult | undefined {
    return this.reference?.resultOf(runCase, this.start);
  }

  run(runCase: Case, zeros: boolean, leastBudget = LEAST_BUDGET): Failure | undefined {
    const { bench } = this;
    const budget = this.budgetFor(runCase, leastBudget);
    const choices: number[] = [];
    const drawNext = drawsOf(runCase);
    const draw = (low: number, high: number): number => (choices[choices.length] = drawNext(low, high));
    const result = play(bench.harness, this.scenario(runCase, { budget, draw, stepLimit: undefined }), {
      zeros,
    });
    const { step, meter, instructions, isMoving, longestMove } = bench.interpreter;
    this.work += meter.work + (isMoving ? instructions >> 6 : 0);
    if (!result) return undefined;
    const mismatch = result === 'stopped' ? undefined : result;
    const isOutOfTime = isMoving && (instructions >= budget || mismatch?.code === 'too-slow');
    const isLooping = isOutOfTime && !mismatch && bench.harness.calls.depth < DEEP_CALLS;
    const stepLimit = isLooping ? Math.max(LOOP_STEPS_SHOWN, 2 * longestMove) : undefined;
    return { runCase: { ...runCase, stepLimit }, zeros, step, mismatch, isOutOfTime, choices };
  }

  /** The run, to be played as often as an explanation needs. */
  scenario(runCase: Case, more: Partial<RunPlan> = {}): Scenario {
    const budget = more.budget ?? this.budgetFor(runCase, LEAST_BUDGET);
    const values = this.test.needs.reference ? (this.referenceResult(runCase)?.values ?? {}) : undefined;
    return () =>
      this.bench.perform(this.test, {
        seed: runCase.seed,
        draw: drawsOf(runCase),
        start: this.start,
        budget,
        stepLimit: runCase.stepLimit,
        reference: values && new ReferenceValues(values),
        ...more,
      });
  }

  private budgetFor(runCase: Case, leastBudget: number): number {
    const { budget } = this.assignment;
    if (budget !== undefined && leastBudget === LEAST_BUDGET) return budget;
    const { longestMove = 0, failure } = this.referenceResult(runCase) ?? {};
    const multiple = (failure ? 1 : BUDGET_FACTOR) * longestMove;
    return Math.min(budget ?? MOST_INSTRUCTIONS, Math.max(leastBudget, multiple));
  }
}
