// Which instruction is to blame for a register, or SP, that a call did not give back.
import { BP, LP, SP, registerName, wordIndexOf } from '../../beta/architecture';
import { rcOf } from '../../beta/instructions';
import { counted } from '../../base/counted';
import type { TracedCall } from '../trace';
import type { Evidence, Incident } from './evidence';

const BALANCE_REMEDY =
  'Match each PUSH with a POP, and each ALLOCATE and each argument of a call with a DEALLOCATE, on every path.';

/** Why the procedure that the checker called came back with a register changed. */
export function brokenConvention(evidence: Evidence): Incident | undefined {
  const { run, solution, trace } = evidence;
  if (!run.breach) return undefined;
  const { step, entry, changedRegisters } = run.breach;
  const call = trace.callAt(step);
  if (call?.returnStep === step) return blameReturn(evidence, call, changedRegisters);
  const [register] = changedRegisters;
  return {
    code: register === SP || register === BP ? 'stack-imbalance' : 'register-clobbered',
    step,
    message: `${solution.procedureName(entry)} returns with ${registerName(register)} changed.`,
    remedy: 'A procedure leaves every register but R0 as it found it.',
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

function savingOf({ trace }: Evidence, call: TracedCall, register: number): Saving {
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
    (step) => isOwn(step) && trace.isStore(step) && rcOf(trace.wordAt(step)) === register,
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
export function blameReturn(evidence: Evidence, call: TracedCall, changedRegisters: number[]): Incident {
  const { trace, solution } = evidence;
  const name = solution.procedureName(call.entry);
  const savings = [LP, BP, ...evidence.harness.preserved].map((register) =>
    savingOf(evidence, call, register),
  );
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
  call: TracedCall,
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
      trace.operandA(step) <= misread &&
      trace.valueAt(step) > misread;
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
    trace.callAt(step) === call && trace.writes(step, SP) && trace.valueAt(step) <= slot;
  return {
    code: 'stack-imbalance',
    cause: 'popped-too-much',
    step: trace.find(saveStep, restoreStep, dropsBelow) ?? restoreStep,
    message: `${name} takes ${counted(-words, 'word')} more off the stack than it put there: by here, SP has dropped past the saved ${registerName(register)}.`,
    remedy: BALANCE_REMEDY,
    notes,
  };
}

function blameRegister(evidence: Evidence, call: TracedCall, saving: Saving): Incident {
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
