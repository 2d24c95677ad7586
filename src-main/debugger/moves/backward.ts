import { grouped } from '../../base/grouped';
import { locateMaze } from '../../maze/layout';
import { procedureAt } from '../naming';
import type { Move } from '../scheduler';
import { lineStarts } from '../triggers/breakpoints';
import { doorOpening } from '../triggers/doors';
import { arrivalAt } from '../triggers/trigger';
import type { Trigger } from '../triggers/trigger';
import { isEditOf, nameOfSubject, writeTo } from '../triggers/writes';
import type { Subject } from '../triggers/writes';
import { NO_MAZE } from './forward';
import type { BackwardGoal } from './goals';
import type { Traveller } from './traveller';

export function* moveBackward(traveller: Traveller, goal: BackwardGoal): Move<unknown> {
  const { machine, step } = traveller.recording;
  switch (goal) {
    case 'instruction':
      return yield* traveller.seek(step - 1);
    case 'line':
      return yield* backTo(traveller, [arrivalAt(lineStarts(machine.program))], step);
    case 'breakpoint':
      return yield* backTo(traveller, traveller.surroundings.userTriggers(), step);
    case 'door': {
      const maze = locateMaze(machine.program.labels);
      if (!maze) return traveller.inform(NO_MAZE);
      // A door is shown just after its last store, so the one that we stand behind doesn't count.
      const found = yield* backTo(traveller, [doorOpening(machine, maze.mazeAddress)], step - 1);
      return found && (yield* traveller.stepOnce());
    }
  }
}

/** Goes to the last hit before a step, or to the start if there is none. */
function* backTo(traveller: Traveller, triggers: Trigger[], before: number): Move<boolean> {
  const step = yield* traveller.findLast(triggers, before);
  yield* traveller.seek(step ?? traveller.recording.firstStep);
  if (step === undefined) traveller.inform('Back at the start of the run.');
  else traveller.listen(triggers);
  return step !== undefined;
}

/** Goes to the instruction that last wrote a subject, and says whether there was one. */
export function* moveToWriter(traveller: Traveller, subject: Subject): Move<boolean> {
  const { machine, calls, inputs, step: askedAt } = traveller.recording;
  const askedAtDepth = calls.depth;
  const name = nameOfSubject(machine, subject);
  const triggers = [writeTo(machine, subject)];
  const step = yield* traveller.findLast(triggers, askedAt);

  const edit = inputs.findLast((input) => input.step <= askedAt && isEditOf(machine, input, subject));
  if (edit && edit.step > (step ?? -1)) {
    traveller.inform(
      `No instruction has written ${name} since it was edited, at step ${grouped(edit.step)}.`,
    );
    return false;
  }
  if (step === undefined) {
    traveller.inform(`No instruction has changed ${name} so far: it is as it was at the start.`);
    return false;
  }

  yield* traveller.seek(step);
  traveller.listen(triggers);
  const sentences = [traveller.notice?.message];
  if (calls.depth > 0)
    sentences.push(
      `It runs in ${procedureAt(machine, calls.recordedDepth - 1)}, at call depth ${calls.depth}.`,
    );
  if (subject.kind === 'word' && askedAtDepth > 0 && calls.depth > askedAtDepth) {
    sentences.push(
      `That is a deeper call than the one you asked from, at depth ${askedAtDepth}: a word at a fixed address is shared by all calls.`,
    );
  }
  traveller.inform(sentences.join(' '));
  return true;
}
