// The judge of every assignment that has no built-in one.
import { HANDOUT_FILE } from '../../assignment/assignment';
import type { Assignment, Test } from '../../assignment/assignment';
import { counted } from '../../base/counted';
import { Refusal } from '../../base/refusal';
import type { ReadSource } from '../../beta/assembler/assemble';
import type { Place } from '../../beta/diagnostic';
import { MOST_WORK } from '../../script/limits';
import { withSuspectWarning } from '../build';
import type { CheckOptions, Judge } from '../judge';
import { sizeOf } from '../style';
import { errorsFirst, isError, testResult, totalOf, withoutRun } from '../verdict';
import type { Finding, Outcome, Replay, TestResult } from '../verdict';
import { buildForTests, referenceFiles } from './build-for-tests';
import type { BuiltSolution } from './build-for-tests';
import { casesFrom, firstSeedOf } from './cases';
import { describeFailure } from './describe-failure';
import { References } from './reference';
import { shrink } from './shrink';
import { apartFrom } from './stand-ins';
import { Tally } from './tally';
import { IMPOSSIBLE_STEP, parseTest } from './test-bench';
import type { ParsedTest, TestBench } from './test-bench';
import { Trial } from './trial';
import type { Failure } from './trial';

/** So many of a test's runs are made twice: with sentinels in the free registers, and with zeros. */
const RUNS_WITH_ZEROS = 3;
/** For all the runs of one test. */
const MOST_WORK_OF_A_TEST = 4 * MOST_WORK;

export const runTests: Judge = (assignment, readStudentFile, options) =>
  new TestSession(assignment, readStudentFile, options).outcome();

/** Explaining costs more than judging does, so it waits until it is wanted. */
type Ruling =
  | { passed: true; counts: Pick<TestResult, 'instructions' | 'referenceInstructions'> }
  | { passed: false; explain(): Finding[] };

class TestSession {
  private readonly own: BuiltSolution;
  private readonly references: References;
  private readonly replays: Replay[] = [];
  private readonly tally = new Tally();
  /** By the files that are the student's in them. */
  private readonly mixtures = new Map<string, BuiltSolution>();

  constructor(
    private readonly assignment: Assignment,
    private readonly readStudentFile: ReadSource,
    private readonly options: CheckOptions,
  ) {
    this.own = buildForTests(assignment, readStudentFile);
    options.onBuilt?.(this.own.build);
    this.references = new References(assignment);
  }

  outcome(): Outcome {
    const { build, bench } = this.own;
    const tests: TestResult[] = [];
    for (const test of this.assignment.tests) {
      if (this.options.onlyWhetherPassed && tests.at(-1)?.passed === false) break;
      tests.push(this.resultOf(test));
    }
    const failed = tests.filter(({ passed }) => !passed).length;
    const findings = errorsFirst([
      ...new Set([...build.findings, ...tests.flatMap((test) => test.findings)]),
    ]);
    const verdict = {
      passed: !findings.some(isError) && failed === 0,
      summary: bench ? summaryOf(failed, tests.length) : 'it does not assemble',
      ...totalOf(tests),
      tests,
      runs: this.tally.runs,
      failedRuns: this.tally.failedRuns,
      findings,
      metrics: bench ? { ...this.tally.metrics, ...sizeOf(bench.solution) } : null,
    };
    return { verdict, replays: this.replays, bitmap: null };
  }

  /** A test that fails on the student's own files gets a second chance among the reference's, if it says `only`. */
  private resultOf(written: Test): TestResult {
    const { name, points, hidden } = written;
    const flag = hidden ? { hidden } : {};
    const test = parseTest(written, this.assignment);
    let ruling = this.own.bench && this.judge(test, this.own.bench);
    const mixture = !ruling?.passed && this.mixtureFor(test);
    if (mixture) ruling = this.judge(test, mixture);
    if (ruling?.passed) return { ...testResult(name, points, []), ...ruling.counts, ...flag };

    if (this.options.onlyWhetherPassed) return testResult(name, points, [], false);
    const findings =
      ruling?.explain().map((finding) => ({ ...finding, ...flag })) ??
      this.own.build.findings.filter(isError).slice(0, 1);
    return { ...testResult(name, points, findings, false), ...flag };
  }

  private mixtureFor({ only }: Test): TestBench | undefined {
    const { assignment, mixtures } = this;
    if (!only || !assignment.reference) return undefined;
    const key = only.join('/');
    if (!mixtures.has(key)) {
      const others = Object.entries(referenceFiles(assignment)).filter(([name]) => !only.includes(name));
      const texts = only.map((name) => this.readStudentFile(name) ?? '');
      const renamed = apartFrom(texts, Object.fromEntries(others), this.own.build.assembly.outline.dialect);
      mixtures.set(key, buildForTests(assignment, this.readStudentFile, renamed));
    }
    return mixtures.get(key)?.bench;
  }

  private judge(test: ParsedTest, bench: TestBench): Ruling {
    const { assignment, options, tally } = this;
    const reference = this.references.of(test);
    if (test.needs.reference && !reference) return { passed: false, explain: () => [staleFinding(test)] };
    const trial = new Trial(assignment, test, bench, reference);
    const { seed = firstSeedOf(test), runs = test.repeat } = trial.takesAnyCase ? options : {};
    const cases = casesFrom(seed, test.repeat > 1 ? runs : 1);
    let instructions = 0;
    for (const [index, runCase] of cases.entries()) {
      if (options.isCancelled?.()) return { passed: true, counts: {} };
      const withSentinels = trial.run(runCase, false);
      tally.add(bench);
      instructions += bench.harness.log.steps;
      const needsZeros = test.needs.calls && index < RUNS_WITH_ZEROS;
      const failure = withSentinels ?? (needsZeros ? trial.run(runCase, true) : undefined);
      if (failure) {
        tally.failedRuns++;
        return { passed: false, explain: () => this.explain(trial, failure) };
      }
      if (trial.work > MOST_WORK_OF_A_TEST)
        return { passed: false, explain: () => [tooLongFinding(test, index + 1)] };
    }
    const total = cases.reduce(
      (sum, runCase) => sum + (trial.referenceResult(runCase)?.instructions ?? NaN),
      0,
    );
    const referenceInstructions = Math.round(total / cases.length) || undefined;
    return {
      passed: true,
      counts: { instructions: Math.round(instructions / cases.length), referenceInstructions },
    };
  }

  private explain(trial: Trial, failure: Failure): Finding[] {
    const { test, bench } = trial;
    const referenceFailure = trial.referenceResult(failure.runCase)?.failure;
    if (referenceFailure) {
      const { step = test, mismatch } = referenceFailure;
      const files = referenceFiles(this.assignment);
      const isReference = Object.entries(bench.build.files).every(([name, text]) => files[name] === text);
      // No student may lose points to a test that is wrong.
      if (!isReference)
        throw new Refusal(
          `${step.file}:${step.line}: The reference solution fails the test "${test.name}". ${mismatch?.message ?? 'Check it by itself to see why.'}`,
        );
      if (mismatch?.code === IMPOSSIBLE_STEP)
        return [findingAt(step, 'assignment', mismatch.message, 'Mend this step, or the reference.')];
    }
    const findings = describeFailure(trial, shrink(trial, failure), this.replays);
    return withSuspectWarning(findings, bench.build);
  }
}

function summaryOf(failed: number, count: number): string {
  if (count === 0) return 'it assembles, and the assignment has no tests';
  if (failed === 0) return count === 1 ? 'the test passes' : `all ${count} tests pass`;
  return `${failed} of ${counted(count, 'test')} ${failed === 1 ? 'fails' : 'fail'}`;
}

function findingAt(
  { file, line }: Omit<Place, 'column'>,
  code: string,
  message: string,
  remedy: string,
): Finding {
  return withoutRun({ severity: 'error', code, message, remedy, file, line, column: 1 });
}

function staleFinding(test: Test): Finding {
  const message = `This test can't be judged here: ${HANDOUT_FILE} has no values for it as it now stands.`;
  return findingAt(
    test,
    'stale-handout',
    message,
    `Take ${test.file} and ${HANDOUT_FILE} from one and the same hand-out.`,
  );
}

function tooLongFinding(test: Test, runs: number): Finding {
  const message = `The test takes too long, and was stopped after ${counted(runs, 'run')}.`;
  return findingAt(
    test,
    'too-slow',
    message,
    'Either the solution is very slow, or the test needs a lower "repeat".',
  );
}
