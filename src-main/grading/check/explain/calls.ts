// Mistakes in calling and returning.
import { BP, LP, R31, SP, hex, registerName, wordIndexOf } from '../../../beta/architecture';
import { opcodeOf, raOf, rcOf } from '../../../beta/instructions';
import { MAZE_PARAMETERS } from '../../../maze/procedure';
import { isCell } from '../../../maze/layout';
import { PRESERVED_REGISTERS } from '../rig';
import { firstBreach } from '../rules';
import type { Call } from '../trace';
import { counted } from '../verdict';
import type { Cause, Evidence, Incident } from './evidence';

const ARGUMENT_NAMES = MAZE_PARAMETERS.slice(0, 4);
const BALANCE_REMEDY =
  'Match each PUSH with a POP, and each ALLOCATE and each argument of a call with a DEALLOCATE, on every path.';

/** Why `perfect_maze` came back with a register changed. */
export function brokenConvention(evidence: Evidence): Incident | undefined {
  const { run, solution, trace } = evidence;
  const isAtEnd = run.ending === 'return' && run.changedRegisters.length > 0;
  const breach =
    firstBreach(run, solution) ??
    (isAtEnd ? { step: run.steps - 1, changedRegisters: run.changedRegisters } : undefined);
  if (!breach) return undefined;
  const call = trace.callAt(breach.step);
  if (call?.returnStep === breach.step) return blameReturn(evidence, call, breach.changedRegisters);
  const [register] = breach.changedRegisters;
  return {
    code: register === SP || register === BP ? 'stack-imbalance' : 'register-clobbered',
    step: breach.step,
    message: `perfect_maze returns with ${registerName(register)} changed.`,
    remedy: 'A procedure leaves every register but R0 as it found it.',
  };
}

/** The first return that did not go back to its call. */
export function wrongReturn(evidence: Evidence): Incident | undefined {
  const { run, trace, solution } = evidence;
  const odd = run.oddReturns.find(({ isToCaller }) => !isToCaller);
  const call = odd && trace.callAt(odd.step);
  if (!odd || !call) return undefined;
  const target = trace.operandsA[odd.step];
  // A solution may set LP by hand and branch; such a return comes back to just after a branch.
  const isAfterBranch = opcodeOf(solution.words[wordIndexOf(target) - 1]) === solution.program.profile.branchOpcodes.BEQ;
  if (isAfterBranch && rcOf(solution.words[wordIndexOf(target) - 1]) !== LP) return undefined;
  const incident = blameReturn(evidence, call, [LP, ...odd.changedRegisters]);
  const note = evidence.noteAt(
    odd.step,
    `So ${solution.procedureName(call.entry)} returns to ${hex(target)}, not to its caller`,
  );
  return { ...incident, notes: [...(incident.notes ?? []), note] };
}

/** BR where CALL was meant. A tail call is none, as its caller's frame is gone by then. */
export function branchForCall({ trace, solution }: Evidence): Cause | undefined {
  const savesLp = (step: number): boolean =>
    trace.writes(step, SP) && trace.isStore(step + 1) && rcOf(trace.words[step + 1]) === LP;
  const step = trace.find(0, trace.endStep - 3, (candidate) => {
    const word = trace.words[candidate];
    if (opcodeOf(word) !== solution.program.profile.branchOpcodes.BEQ || raOf(word) !== R31 || rcOf(word) !== R31 || !savesLp(candidate + 1))
      return false;
    const isLinkedByHand = wordIndexOf(trace.values[candidate + 2]) === trace.wordIndexes[candidate] + 1;
    const buildsFrame = trace.find(candidate, candidate + 7, (next) => trace.writes(next, BP)) !== undefined;
    const stackAtCall = trace.callAt(candidate)?.registersBefore[SP] ?? Infinity;
    return buildsFrame && !isLinkedByHand && trace.operandsA[candidate + 1] > stackAtCall;
  });
  if (step === undefined) return undefined;
  const name = solution.procedureName(trace.wordIndexes[step + 1]);
  return {
    cause: 'branch-for-call',
    step,
    message: `This branch enters ${name} without setting LP, so its RTN() does not come back here.`,
    remedy: `Call a procedure with CALL(${name}), and remove its arguments afterwards.`,
  };
}

/** The stores by which a call saved its caller's registers, and the loads that last set them. */
interface Saving {
  register: number;
  saveStep: number | undefined;
  restoreStep: number | undefined;
  /** The first and last steps of the call itself that changed the register, a callee's doing included. */
  firstChange: number | undefined;
  lastChange: number | undefined;
}

function savingOf({ trace }: Evidence, call: Call, register: number): Saving {
  const [from, to] = [call.step + 1, call.returnStep ?? trace.endStep];
  const clobberingCalls = new Set(
    call.callees
      .filter(
        ({ registersBefore, registersAfter }) => registersAfter?.[register] !== registersBefore[register],
      )
      .map(({ step }) => step),
  );
  const isOwn = (step: number): boolean => trace.callAt(step) === call;
  const changes = (step: number): boolean =>
    isOwn(step) && (trace.writes(step, register) || clobberingCalls.has(step));
  const firstChange = trace.find(from, to, changes);
  const lastChange = trace.findLast(from, to, changes);
  const saveStep = trace.find(
    from,
    firstChange ?? to,
    (step) => isOwn(step) && trace.isStore(step) && rcOf(trace.words[step]) === register,
  );
  const isRestored = saveStep !== undefined && lastChange !== undefined && isStackLoad(lastChange);
  return { register, saveStep, firstChange, lastChange, restoreStep: isRestored ? lastChange : undefined };

  function isStackLoad(step: number): boolean {
    // Loads from below the frame fetch arguments, unless they are pops that have gone too far.
    const isPop = trace.writes(step + 1, SP);
    return trace.isLoad(step) && (isPop || trace.addressAt(step) >= call.registersBefore[SP]);
  }
}

/** Finds the instruction that is to blame for registers which a call did not give back. */
export function blameReturn(evidence: Evidence, call: Call, changedRegisters: number[]): Incident {
  const { trace, solution } = evidence;
  const name = solution.procedureName(call.entry);
  const savings = [LP, BP, ...PRESERVED_REGISTERS].map((register) => savingOf(evidence, call, register));
  const slotOf = (step: number | undefined): number =>
    step === undefined ? 0 : wordIndexOf(trace.addressAt(step));
  const restored = savings.filter(({ restoreStep }) => restoreStep !== undefined);
  const misread = restored
    .filter(({ saveStep, restoreStep }) => slotOf(saveStep) !== slotOf(restoreStep))
    .sort((a, b) => (a.restoreStep ?? 0) - (b.restoreStep ?? 0));
  const drift = misread.reduce(
    (sum, { saveStep, restoreStep }) => sum + slotOf(restoreStep) - slotOf(saveStep),
    0,
  );

  if (misread.length > 0 && drift === 0) {
    const [{ register, restoreStep = call.step }] = misread;
    return {
      code: 'register-clobbered',
      cause: 'pop-order',
      step: restoreStep,
      message: `${name} restores ${registerName(register)} from the word where it saved another register.`,
      remedy: 'Pop the registers in the reverse order of their pushes.',
    };
  }
  if (misread.length > 0) {
    const [{ register, saveStep = call.step, restoreStep = call.step }] = misread;
    return blameDrift(evidence, call, register, saveStep, restoreStep);
  }
  const { returnStep = call.step, registersAfter = call.registersBefore } = call;
  if (changedRegisters.includes(SP)) {
    const words = (registersAfter[SP] - call.registersBefore[SP]) / 4;
    return {
      code: 'stack-imbalance',
      step: returnStep,
      message: `${name} returns with SP ${counted(Math.abs(words), 'word')} ${words > 0 ? 'higher' : 'lower'} than at its call.`,
      remedy: `${BALANCE_REMEDY} The caller removes the arguments.`,
    };
  }
  const saving = savings.find(({ register }) => register === changedRegisters[0]) ?? savings[0];
  return blameRegister(evidence, call, saving);
}

/** A pop read another word than its push wrote, as the stack had grown or shrunk in between. */
function blameDrift(
  evidence: Evidence,
  call: Call,
  register: number,
  saveStep: number,
  restoreStep: number,
): Incident {
  const { trace, solution } = evidence;
  const name = solution.procedureName(call.entry);
  const slot = trace.addressAt(saveStep);
  const words = (trace.addressAt(restoreStep) - slot) / 4;
  const notes = [
    evidence.noteAt(restoreStep, `So ${registerName(register)} is restored from the wrong word`),
  ];
  if (words > 0) {
    const misread = trace.addressAt(restoreStep);
    const reserves = (step: number): boolean =>
      trace.callAt(step) === call &&
      trace.writes(step, SP) &&
      trace.operandsA[step] <= misread &&
      trace.values[step] > misread;
    const push = trace.findLast(saveStep, restoreStep, reserves);
    return {
      code: 'stack-imbalance',
      cause: 'left-on-stack',
      step: push ?? restoreStep,
      message: `${name} leaves ${counted(words, 'word')} too many on the stack${push === undefined ? '' : ': what is put there by this line is never removed'}.`,
      remedy: BALANCE_REMEDY,
      notes,
    };
  }
  const dropsBelow = (step: number): boolean =>
    trace.callAt(step) === call && trace.writes(step, SP) && trace.values[step] <= slot;
  return {
    code: 'stack-imbalance',
    cause: 'popped-too-much',
    step: trace.find(saveStep, restoreStep, dropsBelow) ?? restoreStep,
    message: `${name} takes ${counted(-words, 'word')} more off the stack than it put there: by here, SP has dropped past the saved ${registerName(register)}.`,
    remedy: BALANCE_REMEDY,
    notes,
  };
}

function blameRegister(evidence: Evidence, call: Call, saving: Saving): Incident {
  const { trace, solution } = evidence;
  const { saveStep, restoreStep, firstChange = call.step, lastChange = call.step } = saving;
  const [name, register] = [solution.procedureName(call.entry), registerName(saving.register)];
  const code = saving.register === BP ? 'stack-imbalance' : 'register-clobbered';
  const notes = [
    evidence.noteAt(call.returnStep ?? call.step, `${name} returns here, with ${register} changed`),
  ];

  if (restoreStep !== undefined) {
    const overwriter = trace.writerFor(restoreStep) ?? restoreStep;
    return {
      code,
      cause: 'saved-word-overwritten',
      step: overwriter,
      message: `This store overwrites the stack word in which ${name} saved ${register}.`,
      remedy: 'Reserve locals with ALLOCATE before pushing registers, and keep an index inside its array.',
      notes,
    };
  }
  const step = saveStep === undefined ? firstChange : lastChange;
  const callee = call.callees.find((candidate) => candidate.step === step);
  if (callee?.registersAfter && saving.register !== LP) {
    return blameRegister(evidence, callee, savingOf(evidence, callee, saving.register));
  }
  return {
    code,
    cause: saveStep === undefined ? 'not-saved' : 'not-restored',
    step,
    message: `${name} changes ${register} here, ${saveStep === undefined ? 'without having saved it' : 'and does not restore it afterwards'}.`,
    remedy: `A procedure leaves every register but R0 as it found it: PUSH(${register}) at its start, and POP(${register}) before each return.`,
    notes,
  };
}

/** `perfect_maze` looks for an argument below the five, as BP is not where its offsets take it to be. */
export function misplacedFrame({ trace, solution }: Evidence): Cause | undefined {
  const step = trace.find(0, trace.calls[1]?.step ?? Infinity, (candidate) => {
    const isFromFrame = trace.isLoad(candidate) && raOf(trace.words[candidate]) === BP;
    return isFromFrame && wordIndexOf(trace.addressAt(candidate)) < solution.stackBase;
  });
  if (step === undefined) return undefined;
  return {
    cause: 'misplaced-frame',
    step,
    message: 'This load misses the arguments: it reads from below the bottom of the stack.',
    remedy: 'Begin with PUSH(LP) PUSH(BP) MOVE(SP, BP). The five arguments are then at BP - 12 to BP - 28.',
  };
}

/** A recursive call that hands on other arguments than `main.asm` gave. */
export function wrongArguments({ trace, solution }: Evidence): Cause | undefined {
  const [first, ...recursive] = trace.calls.filter(({ entry }) => entry === solution.entry);
  const differs = ({ args }: Call): number =>
    ARGUMENT_NAMES.findIndex((_, index) => args[index] !== first.args[index]);
  const call = recursive.find((candidate) => differs(candidate) >= 0);
  if (!call) return undefined;
  const index = differs(call);
  const isPermuted = first.args.slice(0, 4).every((value) => call.args.includes(value));
  return {
    cause: 'wrong-arguments',
    step: call.step,
    cells: call.args.slice(4).filter(isCell),
    message: `This call passes ${isPermuted ? 'its arguments in the wrong order' : 'a wrong argument'}: ${ARGUMENT_NAMES[index]} is ${call.args[index]}, and should be ${first.args[index]}.`,
    remedy: 'Push the last argument first: curr_cell, visited, nb_cols, nb_rows, and then maze.',
  };
}
