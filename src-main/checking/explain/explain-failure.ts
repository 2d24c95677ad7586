// Why a run of any assignment's test fails.
import type { Mismatch } from '../../script/mismatch';
import type { Harness } from '../harness';
import type { RunLog } from '../run-log';
import { passes, play } from '../scenario';
import type { Scenario } from '../scenario';
import { MOST_TRACED_STEPS } from '../trace';
import type { Finding, Replay } from '../verdict';
import { accessToCode, loadOutsideArray, storeOutsideArray, wordsForBytes } from './addresses';
import { blameRegister, blameEarlyReturn, blameStore, storeOfWrongWord, storeToGuard } from './blame';
import type { Store, WrongStore } from './blame';
import { firstMistakeInCalling } from './calls';
import { failureToReturn, keepsDeepening, LOOP_WINDOW, runawayRecursion } from './endings';
import type { UsualRun } from './endings';
import { earliest, Evidence } from './evidence';
import type { Cause, Incident, RepeatableRun } from './evidence';
import { EXPERIMENT_STEP_LIMIT, FAILURES_TO_CURE, miscountedArguments, provedCause } from './experiments';
import type { FailedRuns } from './experiments';
import { nameOfWord } from './naming';
import { brokenConvention } from './registers';
import { readOfUnsetRegister } from './unset-registers';

/** Each test that fails is traced, so less of it than of a broken convention, whose whole call must be seen. */
const STEPS_TRACED = 100_000;
const ENDLESS_STEPS_TRACED = 20_000;

const ANY_RUN: UsualRun = {
  runawayDepth: 1_500,
  recursionRemedy:
    'Test for the smallest case before calling, and give each call a smaller problem than its caller has.',
};

export interface FailureContext {
  /** The run fails with zeros in the free registers, not with sentinels. */
  zeros?: boolean;
  /** Takes the replay that the findings refer to. */
  replays: Replay[];
  /** Other runs of the test that fail. A cause must account for them too. */
  otherFailures?: Scenario[];
  /** The files that the test is about. A wrong store in another is blamed on the call from these. */
  about?: string[];
}

/**
 * The errors of a scenario that does not pass: the root cause, on the instruction that is to blame, and then a broken
 * calling convention if that is a matter of its own.
 */
export function explainFailure(harness: Harness, scenario: Scenario, context: FailureContext): Finding[] {
  const { zeros, replays, otherFailures = [], about } = context;
  const setup = { zeros, ignoresConvention: true };
  const source: RepeatableRun = {
    harness,
    setup,
    replays,
    play(runSetup) {
      play(harness, scenario, runSetup);
      return harness.log;
    },
  };
  const failure = play(harness, scenario, setup);
  const run = harness.log;
  const mismatch = failure === 'stopped' ? undefined : failure;
  const scenarios = [scenario, ...otherFailures].slice(0, FAILURES_TO_CURE);
  const stepLimit = Math.max(EXPERIMENT_STEP_LIMIT, run.ending === 'limit' ? 0 : 4 * run.steps);
  const failures: FailedRuns = {
    count: scenarios.length,
    workWith: (change) =>
      scenarios.every((each) => passes(harness, each, { ...setup, stepLimit, ...change })),
  };
  const breaches = (): Finding[] => (run.breach ? [explainBreach(source, run.breach.step, failures)] : []);
  if (!failure) return breaches();

  const wrongWords = (mismatch?.wrong ?? []).flatMap(({ expected, ...wrong }) =>
    wrong.kind === 'word' && expected !== undefined ? { byteAddress: wrong.byteAddress, expected } : [],
  );
  const wrongStore = mismatch && storeOfWrongWord(source, mismatch);
  const guardStore = mismatch ? undefined : storeToGuard(source, run);
  const isRunaway =
    run.ending !== 'return' && (run.peakDepth > ANY_RUN.runawayDepth || keepsDeepening(source, run));
  const evidence = isRunaway
    ? new Evidence(
        source,
        run.activity.step,
        run.peakDepth > ANY_RUN.runawayDepth ? ENDLESS_STEPS_TRACED : STEPS_TRACED,
      )
    : evidenceFor(source, run, mismatch?.step ?? (wrongStore ?? guardStore)?.step);

  const symptom = mismatch
    ? wrongResult(evidence, mismatch, wrongStore, about)
    : earlyEnd(evidence, guardStore, isRunaway);
  const cause = provedCause(evidence, failures) ?? likelyCause(evidence, symptom, failures, mismatch);
  const root: Finding = {
    ...evidence.toFinding(cause ? evidence.withSymptom(cause, symptom) : symptom),
    expected: mismatch?.expected,
    actual: mismatch?.actual,
    wrongWords: wrongWords.length > 0 ? wrongWords : undefined,
  };
  return [root, ...(cause || run.ending !== 'return' ? [] : breaches())];
}

function explainBreach(source: RepeatableRun, step: number, failures: FailedRuns): Finding {
  const evidence = evidenceUpTo(source, step);
  const breach = brokenConvention(evidence) as Incident;
  const cause =
    breach.code === 'stack-imbalance' &&
    miscountedArguments(evidence, {
      ...failures,
      workWith: (change) => failures.workWith({ ...change, ignoresConvention: false }),
    });
  return evidence.toFinding(cause ? evidence.withSymptom(cause, breach) : breach);
}

/** A trace holds only so much. This is what led up to a step. */
function evidenceUpTo(source: RepeatableRun, step: number, mostSteps = MOST_TRACED_STEPS): Evidence {
  const length = Math.min(step + 2, mostSteps);
  return new Evidence(source, step + 2 - length, length);
}

function evidenceFor(source: RepeatableRun, run: RunLog, guiltyStep: number | undefined): Evidence {
  const { steps, ending, activity } = run;
  if (ending !== 'limit' || guiltyStep !== undefined)
    return evidenceUpTo(source, Math.min(steps, (guiltyStep ?? steps) + ENDLESS_STEPS_TRACED), STEPS_TRACED);
  // A run without end is the same over and over, so how its last call began tells all, unless it got stuck later.
  const evidence = new Evidence(source, activity.step, ENDLESS_STEPS_TRACED);
  const { trace, lastWord } = evidence;
  const isStuck = trace.find(
    trace.endStep - LOOP_WINDOW,
    Infinity,
    (step) => trace.wordIndexAt(step) === lastWord,
  );
  return isStuck !== undefined ? evidence : evidenceUpTo(source, steps, ENDLESS_STEPS_TRACED);
}

/** The harness stopped the run. What went past an array first is the cause of whatever ended it. */
function earlyEnd(evidence: Evidence, guardStore: Store | undefined, isRunaway: boolean): Incident {
  const ending = isRunaway ? runawayRecursion(evidence, ANY_RUN) : failureToReturn(evidence, ANY_RUN);
  if (guardStore && ending?.cause !== 'endless-recursion') return storeOutsideArray(evidence, guardStore);
  const { steps, changedGuard } = evidence.run;
  // Without a store, it is the test itself that has set the word.
  const message = `${nameOfWord(evidence, changedGuard?.wordIndex ?? 0)}, outside its array, has changed.`;
  return ending ?? { code: 'stray-write', step: steps, message };
}

function wrongResult(
  evidence: Evidence,
  mismatch: Mismatch,
  store: WrongStore | undefined,
  about?: string[],
): Incident {
  const { code = 'wrong-result', message, remedy, step, wrong: [wrong] = [] } = mismatch;
  if (step !== undefined) return { code, step, message, remedy };
  const blame = store
    ? blameStore(evidence, store, mismatch, about)
    : ((wrong?.kind === 'register' ? blameRegister(evidence, wrong) : undefined) ??
      blameEarlyReturn(evidence, mismatch));
  return { code, remedy, ...blame, message: `${message} ${blame.message}`.trim() };
}

/** The earliest of the mistakes that show in the trace, unless it comes after the symptom. */
function likelyCause(
  evidence: Evidence,
  symptom: Incident,
  failures: FailedRuns,
  mismatch?: Mismatch,
): Cause | undefined {
  // What is only found at the end may have begun at any time.
  const isTimeless =
    (mismatch && mismatch.step === undefined) ||
    symptom.code === 'no-return' ||
    symptom.cause === 'endless-recursion';
  const cause = earliest([
    firstMistakeInCalling(evidence),
    readOfUnsetRegister(evidence),
    accessToCode(evidence),
    wordsForBytes(evidence),
    symptom.cause === 'outside-array' ? undefined : harmfulLoadOutsideArray(evidence, failures),
  ]);
  return cause && (isTimeless || cause.step <= symptom.step) ? cause : undefined;
}

/** The guards change sides with the zeros. If that cures the run, or a guard's value spreads, the load is no idle one. */
function harmfulLoadOutsideArray(evidence: Evidence, failures: FailedRuns): Cause | undefined {
  const { trace, source } = evidence;
  const load = loadOutsideArray(evidence);
  if (!load) return undefined;
  const value = trace.valueAt(load.step);
  const spreads = (step: number): boolean =>
    (trace.operandA(step) === value || trace.operandB(step) === value) &&
    ['ADD', 'SUB', 'MUL', 'OR', 'XOR'].includes(trace.instructionAt(step)?.name ?? '');
  const isHarmful =
    trace.find(load.step, load.step + 16, spreads) !== undefined ||
    failures.workWith({ zeros: !source.setup.zeros });
  return isHarmful ? load : undefined;
}
