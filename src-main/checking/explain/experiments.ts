// Causes that leave no mark where they act. Each is suspected from the trace, and then proved: the failed runs are
// made again with that one thing put right, and must all succeed.
import { BP, SP, wordIndexOf } from '../../beta/architecture';
import { raOf } from '../../beta/instructions';
import { noWatches, Watch } from '../../beta/machine/observer';
import type { Observer } from '../../beta/machine/observer';
import { counted } from '../../base/counted';
import type { CheckReport } from '../../debugger/checks/check';
import { checkNegativeIndexes } from '../../debugger/checks/negative-index';
import { argumentCountAt } from '../../debugger/stack-layout';
import type { RunSetup } from '../run-log';
import type { Trace, TracedCall } from '../trace';
import { earliest } from './evidence';
import type { Cause, Evidence } from './evidence';
import { blameReturn } from './registers';
import { unsetRegister } from './unset-registers';

/** How many failed runs an experiment must cure, if there are so many. */
export const FAILURES_TO_CURE = 8;
export const EXPERIMENT_STEP_LIMIT = 1_000_000;
const MOST_SUSPECTS = 12;
const MOST_ARGUMENTS = 8;

/** Runs that failed alike. */
export interface FailedRuns {
  count: number;
  /** Whether all do their work once their setup is changed so. The calling convention does not count. */
  workWith(change: RunSetup): boolean;
}

export function provedCause(evidence: Evidence, failures: FailedRuns): Cause | undefined {
  return (
    miscountedArguments(evidence, failures) ??
    clobberingCallee(evidence, failures) ??
    unsetRegister(evidence, (zeros) => failures.workWith({ zeros })) ??
    sharedData(evidence, failures) ??
    negativeRandom(evidence, failures)
  );
}

const cures = (failures: FailedRuns, experiment: Observer): boolean => failures.workWith({ experiment });

export function watching(wordIndexes: Iterable<number>): Uint8Array {
  const watches = noWatches();
  for (const wordIndex of wordIndexes) watches[wordIndex] = Watch.Fetch;
  return watches;
}

/** A caller removes more or fewer words after a call than the callee takes arguments. */
export function miscountedArguments(
  { harness, trace, solution }: Evidence,
  failures: FailedRuns,
): Cause | undefined {
  const taken = new Map(solution.argumentCounts);
  for (let step = trace.firstStep; step < trace.endStep; step++) {
    const call = trace.callAt(step);
    if (
      !call ||
      solution.argumentCounts.has(call.entry) ||
      !trace.isLoad(step) ||
      raOf(trace.wordAt(step)) !== BP
    )
      continue;
    const count = (call.registersBefore[SP] - trace.addressAt(step)) / 4;
    if (count <= MOST_ARGUMENTS) taken.set(call.entry, Math.max(taken.get(call.entry) ?? 0, count));
  }
  const firstBySite = new Map(
    trace.calls
      .filter(({ step }) => solution.isOwn(trace.wordIndexAt(step)))
      .reverse()
      .map((call) => [trace.wordIndexAt(call.step), call]),
  );
  const suspects = [...firstBySite]
    .slice(0, MOST_SUSPECTS)
    .map(([site, { entry, step }]) => ({
      site,
      entry,
      step,
      count: taken.get(entry) ?? 0,
      removed: argumentCountAt(solution.words, site + 1),
    }))
    .filter(({ count, removed }) => count !== removed);
  const removingTheRest = (group: typeof suspects): Observer => {
    // The word after a call may also be reached by a branch.
    const sitesByDepth = new Map<number, number>();
    return {
      watches: watching(group.flatMap(({ site }) => [site, site + 1])),
      beforeFetch(wordIndex) {
        const { calls, machine } = harness;
        const returned = group.find(
          ({ site }) => site === wordIndex - 1 && sitesByDepth.get(calls.depth) === site,
        );
        if (returned) machine.registers[SP] -= 4 * (returned.count - returned.removed);
        sitesByDepth.set(calls.depth, wordIndex);
        return false;
      },
    };
  };
  // A macro, or a habit, makes the same mistake at each call of a procedure.
  const habits = [...new Set(suspects.map(({ entry }) => entry))]
    .map((entry) => suspects.filter((suspect) => suspect.entry === entry))
    .filter(({ length }) => length > 1);
  const guilty = [...habits, ...suspects.map((suspect) => [suspect])].find((group) =>
    cures(failures, removingTheRest(group)),
  );
  const first = guilty && earliest(guilty);
  if (!first) return undefined;
  const { entry, step, count, removed } = first;
  const others =
    guilty.length > 1
      ? ` The count is wrong after ${counted(guilty.length - 1, 'more call')} of it too.`
      : '';
  return {
    code: 'stack-imbalance',
    cause: count > removed ? 'left-on-stack' : 'popped-too-much',
    step,
    message: `${solution.procedureName(entry)} takes ${counted(count, 'argument')}, but after this call ${counted(removed, 'word')} ${removed === 1 ? 'is' : 'are'} removed from the stack.${others}`,
    remedy: `The caller removes the arguments: follow the call with DEALLOCATE(${count}).`,
  };
}

/** A procedure changes a register that its caller counts on. One that hands back a result that way is not blamed. */
function clobberingCallee(evidence: Evidence, failures: FailedRuns): Cause | undefined {
  const { harness, run, trace } = evidence;
  const { calls, machine } = harness;
  for (const { step, entry, isToCaller, changedRegisters } of run.oddReturns.slice(0, 4)) {
    const call = trace.callAt(step);
    if (!call || !isToCaller) continue;
    const everChanged = changedRegisters.includes(SP) ? [SP] : registersChangedBy(trace, entry);
    const suspects = [...everChanged.map((register) => [register]), everChanged];
    const registers = suspects.find((suspect) =>
      cures(failures, {
        beforeOddReturn() {
          const level = calls.depth - 1;
          if (calls.entryAt(level) !== entry) return false;
          for (const register of suspect) machine.writeRegister(register, calls.savedAt(level, register));
          return false;
        },
      }),
    );
    if (!registers) continue;
    const [guilty = call] = trace.calls
      .filter((other) => other.entry === entry && changes(other, registers[0]))
      .sort((a, b) => (a.returnStep ?? 0) - (b.returnStep ?? 0));
    return blameReturn(evidence, guilty, registers);
  }
  return undefined;

  function registersChangedBy({ calls: allCalls }: Trace, entry: number): number[] {
    const ofProcedure = allCalls.filter((call) => call.entry === entry);
    return [BP, SP, ...harness.preserved].filter((register) =>
      ofProcedure.some((call) => changes(call, register)),
    );
  }
}

function changes({ registersBefore, registersAfter }: TracedCall, register: number): boolean {
  return registersAfter !== undefined && registersAfter[register] !== registersBefore[register];
}

/** The solution works as long as RANDOM is never negative. */
function negativeRandom(evidence: Evidence, failures: FailedRuns): Cause | undefined {
  const { harness, trace, solution } = evidence;
  const firstNegative = trace.find(
    0,
    Infinity,
    (step) => trace.instructionAt(step)?.name === 'RANDOM' && trace.valueAt(step) < 0,
  );
  if (firstNegative === undefined) return undefined;
  const { random } = harness.machine;
  const skipsNegatives: Observer = {
    watches: watching(solution.ownCodeNamed('RANDOM')),
    beforeFetch() {
      let state;
      do state = random.state.slice();
      while (random.nextInt() < 0);
      random.state.set(state);
      return false;
    },
  };
  // With other random numbers, a run may succeed by luck. Many runs do not.
  const misuse = misuseAsIndex(evidence);
  if ((!misuse && failures.count < FAILURES_TO_CURE) || !cures(failures, skipsNegatives)) return undefined;

  const remedy =
    'RANDOM is negative half of the time, and so is its remainder. Clear the sign first, with SHRC(R0, 1, R0).';
  const gives = `RANDOM gives the negative number ${trace.valueAt(firstNegative)} here`;
  return {
    cause: 'negative-random',
    step: misuse?.step ?? firstNegative,
    message: misuse?.message ?? `${gives}, and the solution works only with positive ones.`,
    remedy,
    notes: misuse?.notes,
  };
}

/** What the debugger's own check for negative indexes says of the run. */
function misuseAsIndex({ harness, source }: Evidence): CheckReport | undefined {
  let misuse: CheckReport | undefined;
  const experiment = checkNegativeIndexes({
    machine: harness.machine,
    isOn: () => true,
    report(_, explain) {
      misuse ??= explain();
      return false;
    },
  });
  source.play({ ...source.setup, experiment, stepLimit: EXPERIMENT_STEP_LIMIT });
  return misuse;
}

/** Recursive calls share one array or variable, where each needs its own. */
function sharedData(evidence: Evidence, failures: FailedRuns): Cause | undefined {
  const { harness, trace, solution } = evidence;
  const writers = new Map<number, number>();
  let loadStep: number | undefined;
  for (let step = trace.firstStep; step < trace.endStep; step++) {
    const target = wordIndexOf(trace.addressAt(step));
    if (!solution.isOwnData(target)) continue;
    if (trace.isStore(step)) writers.set(target, step);
    const writer = trace.isLoad(step) && loadStep === undefined ? writers.get(target) : undefined;
    // Among the calls around the writer that have returned since, is one recursive?
    let call = writer === undefined ? undefined : trace.callAt(writer);
    for (; call?.returnStep !== undefined && call.returnStep < step; call = call.caller) {
      if (isRecursive(call)) loadStep = step;
    }
  }
  if (loadStep === undefined || writers.size > 256) return undefined;

  const { machine, calls } = harness;
  const sites = new Set(trace.calls.filter(isRecursive).map(({ step }) => trace.wordIndexAt(step)));
  const sharedWords = [...writers.keys()];
  const keptByDepth = new Map<number, number[]>();
  const givesEachCallItsOwn: Observer = {
    watches: watching([...sites].flatMap((site) => [site, site + 1])),
    beforeFetch(wordIndex) {
      if (sites.has(wordIndex)) {
        keptByDepth.set(
          calls.depth,
          sharedWords.map((word) => machine.memory[word]),
        );
      } else {
        keptByDepth.get(calls.depth)?.forEach((value, index) => machine.writeWord(sharedWords[index], value));
        keptByDepth.delete(calls.depth);
      }
      return false;
    },
  };
  if (!cures(failures, givesEachCallItsOwn)) return undefined;
  const { name } = solution.labelBefore(wordIndexOf(trace.addressAt(loadStep)));
  return {
    cause: 'shared-array',
    step: loadStep,
    message: `All recursive calls share the one global ${name}: this load reads what a deeper call has written there since.`,
    remedy:
      'What must outlast a recursive call belongs on the stack. Reserve it with ALLOCATE, and reach it from BP.',
    notes: [evidence.noteAt(trace.writerFor(loadStep) ?? loadStep, 'The last writer, in the deeper call')],
  };
}

/** Whether a call's procedure is also that of its caller, or of one just above. */
function isRecursive({ entry, caller }: TracedCall): boolean {
  return [caller, caller?.caller, caller?.caller?.caller].some((outer) => outer?.entry === entry);
}
