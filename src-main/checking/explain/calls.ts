// Mistakes in calling and returning, after which a run goes astray.
import { BP, LP, R31, SP, hex, wordIndexOf } from '../../beta/architecture';
import { alwaysBranches, raOf, rcOf } from '../../beta/instructions';
import { counted } from '../../base/counted';
import { earliest } from './evidence';
import type { Cause, Evidence, Incident } from './evidence';
import { blameReturn } from './registers';

export function firstMistakeInCalling(evidence: Evidence): Cause | undefined {
  return earliest<Cause>([
    branchForCall(evidence),
    wrongReturn(evidence),
    missingReturn(evidence),
    misplacedFrame(evidence),
  ]);
}

/** The first return that did not go back to its call. */
function wrongReturn(evidence: Evidence): Incident | undefined {
  const { run, trace, solution } = evidence;
  const odd = run.oddReturns.find(({ isToCaller }) => !isToCaller);
  const call = odd && trace.callAt(odd.step);
  if (!odd || !call) return undefined;
  const target = trace.operandA(odd.step);
  // A solution may set LP by hand and branch; such a return comes back to just after a branch.
  const wordBefore = solution.words[wordIndexOf(target) - 1];
  if (alwaysBranches(wordBefore, solution.program.profile) && rcOf(wordBefore) !== LP) return undefined;
  const incident = blameReturn(evidence, call, [LP, ...odd.changedRegisters]);
  const note = evidence.noteAt(
    odd.step,
    `So ${solution.procedureName(call.entry)} returns to ${hex(target)}, not to its caller`,
  );
  return { ...incident, notes: [...(incident.notes ?? []), note] };
}

/** BR where CALL was meant. A tail call is none, as its caller's frame is gone by then. */
function branchForCall({ trace, solution }: Evidence): Cause | undefined {
  const savesLp = (step: number): boolean =>
    trace.writes(step, SP) && trace.isStore(step + 1) && rcOf(trace.wordAt(step + 1)) === LP;
  const step = trace.find(0, trace.endStep - 3, (candidate) => {
    const word = trace.wordAt(candidate);
    if (!alwaysBranches(word, solution.program.profile) || rcOf(word) !== R31 || !savesLp(candidate + 1))
      return false;
    const isLinkedByHand = wordIndexOf(trace.valueAt(candidate + 2)) === trace.wordIndexAt(candidate) + 1;
    const buildsFrame = trace.find(candidate, candidate + 7, (next) => trace.writes(next, BP)) !== undefined;
    const stackAtCall = trace.callAt(candidate)?.registersBefore[SP] ?? Infinity;
    return buildsFrame && !isLinkedByHand && trace.operandA(candidate + 1) > stackAtCall;
  });
  if (step === undefined) return undefined;
  const name = solution.procedureName(trace.wordIndexAt(step + 1));
  return {
    cause: 'branch-for-call',
    step,
    message: `This branch enters ${name} without setting LP, so its RTN() does not come back here.`,
    remedy: `Call a procedure with CALL(${name}), and remove its arguments afterwards.`,
  };
}

/** The first time that execution left the instructions, or ran on from the end of one procedure into the next. */
function missingReturn({ trace, solution }: Evidence): Cause | undefined {
  const entries = solution.procedureEntries();
  const isAfterPopOfLp = (step: number): boolean => trace.writes(step, SP) && trace.writes(step - 1, LP);
  const step = trace.find(0, trace.endStep - 1, (candidate) => {
    const next = trace.wordIndexAt(candidate + 1);
    if (solution.isInstruction(next) && !(entries.has(next) && isAfterPopOfLp(candidate))) return false;
    // The test's own code is not the program's.
    const call = trace.callAt(candidate);
    const returnsToTest = call?.returnStep === candidate && next === trace.wordIndexAt(call.step) + 1;
    return !returnsToTest && (call !== undefined || trace.callAt(candidate + 1) !== undefined);
  });
  if (step === undefined) return undefined;
  const next = trace.wordIndexAt(step + 1);
  if (next !== trace.wordIndexAt(step) + 1) {
    return {
      cause: 'jump-into-data',
      step,
      ...(entries.has(next)
        ? {
            message: `${solution.procedureName(next)} starts with data, not with an instruction.`,
            remedy: 'Move LONG and STORAGE above the label of the procedure, or below its last RTN().',
          }
        : { message: `Execution jumps to address ${4 * next}, which holds data.` }),
    };
  }
  return {
    cause: 'missing-return',
    step,
    message: solution.isInstruction(next)
      ? `After this line, execution runs on into ${solution.procedureName(next)}.`
      : 'After this line, execution runs into data.',
    remedy: 'Is an RTN() or a branch missing here? Keep LONG and STORAGE out of the way of execution.',
  };
}

/** A procedure looks for an argument below those that it was given, as BP is not where its offsets take it to be. */
function misplacedFrame({ trace, solution }: Evidence): Cause | undefined {
  const step = trace.find(0, Infinity, (candidate) => {
    if (!trace.isLoad(candidate) || raOf(trace.wordAt(candidate)) !== BP) return false;
    const call = trace.callAt(candidate);
    const count = call && !call.caller ? solution.argumentCounts.get(call.entry) : undefined;
    if (!call || count === undefined || call.callees[0]?.step < candidate) return false;
    return trace.addressAt(candidate) < call.registersBefore[SP] - 4 * count && trace.isUsed(candidate);
  });
  if (step === undefined) return undefined;
  const entry = trace.callAt(step)?.entry ?? 0;
  const count = solution.argumentCounts.get(entry) ?? 0;
  const places =
    count > 1
      ? `The arguments are then at BP - 12 to BP - ${8 + 4 * count}`
      : 'A first argument is then at BP - 12';
  return {
    cause: 'misplaced-frame',
    step,
    message: `This load misses the arguments: ${solution.procedureName(entry)} has ${counted(count, 'argument')}, and it reads further down the stack.`,
    remedy: `Begin with PUSH(LP) PUSH(BP) MOVE(SP, BP). ${places}.`,
  };
}
