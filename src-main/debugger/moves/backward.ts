import { grouped } from '../../base/grouped';
import { procedureAt } from '../naming';
import type { Move } from '../scheduler';
import { lineStarts } from '../source-lines';
import { arrivalAt } from '../triggers/trigger';
import type { Trigger } from '../triggers/trigger';
import { isEditOf, nameOfSubject, writeTo } from '../triggers/writes';
import type { Subject } from '../triggers/writes';
import type { BackwardGoal } from './goals';
import type { Stepper } from './stepper';

export function* moveBackward(stepper: Stepper, goal: BackwardGoal): Move<unknown> {
  const { machine, step } = stepper.recording;
  switch (goal.kind) {
    case 'instruction':
      return yield* stepper.seek(step - 1);
    case 'line':
      return yield* backTo(stepper, [arrivalAt(lineStarts(machine.program))], step);
    case 'breakpoint':
      return yield* backTo(stepper, stepper.settings.userTriggers(), step);
    case 'event': {
      // An event is shown just after its instruction, so the one that has just happened doesn't count.
      const found = yield* backTo(stepper, [stepper.eventTrigger(goal.name)], step - 1);
      return found && (yield* stepper.stepOnce());
    }
  }
}

/** Goes to the last hit before a step, or to the start if there is none. */
function* backTo(stepper: Stepper, triggers: Trigger[], before: number): Move<boolean> {
  const step = yield* stepper.findLast(triggers, before);
  yield* stepper.seek(step ?? stepper.recording.firstStep);
  if (step === undefined) stepper.inform('Back at the start of the run.');
  else stepper.explainNextStep(triggers);
  return step !== undefined;
}

/** Goes to the instruction that last wrote a subject, and says whether there was one. */
export function* moveToWriter(stepper: Stepper, subject: Subject): Move<boolean> {
  const { machine, calls, inputs, step: askedAt } = stepper.recording;
  const { extension } = stepper.settings;
  const askedAtDepth = calls.depth;
  const name = nameOfSubject(machine, subject);
  const triggers = [writeTo(machine, subject, extension)];
  const step = yield* stepper.findLast(triggers, askedAt);

  const edit = inputs.findLast((input) => input.step <= askedAt && isEditOf(input, subject, extension));
  if (edit && edit.step > (step ?? -1)) {
    stepper.inform(`No instruction has written ${name} since it was edited, at step ${grouped(edit.step)}.`);
    return false;
  }
  if (step === undefined) {
    stepper.inform(`No instruction has changed ${name} so far: it is as it was at the start.`);
    return false;
  }

  yield* stepper.seek(step);
  stepper.explainNextStep(triggers);
  const sentences = [stepper.notice?.message];
  if (calls.depth > 0)
    sentences.push(
      `It runs in ${procedureAt(machine, calls.recordedDepth - 1)}, at call depth ${calls.depth}.`,
    );
  if (subject.kind === 'word' && askedAtDepth > 0 && calls.depth > askedAtDepth) {
    sentences.push(
      `That is a deeper call than the one you asked from, at depth ${askedAtDepth}: a word at a fixed address is shared by all calls.`,
    );
  }
  stepper.inform(sentences.join(' '));
  return true;
}
