import { wordIndexOf } from '../../beta/architecture';
import type { Move } from '../scheduler';
import { beginsLine, codeAtLine } from '../source-lines';
import { arrivalAt, arrivalAtDepth, returnFrom } from '../triggers/trigger';
import type { Goal } from './goals';
import type { Stepper } from './stepper';

export function* moveForward(stepper: Stepper, goal: Goal): Move<unknown> {
  const { machine, calls } = stepper.recording;
  switch (goal.kind) {
    case 'end':
      return yield* stepper.runTo(undefined, 'paced');
    case 'instruction':
      return yield* stepper.stepOnce();
    case 'line':
    case 'over':
      return yield* finishLine(stepper, goal.kind === 'over');
    case 'out':
      if (calls.depth === 0)
        return stepper.inform('No call is in progress, so there is nothing to step out of.');
      return yield* finishCall(stepper);
    case 'event':
      return (
        (yield* stepper.runTo(stepper.eventTrigger(goal.name), 'flat-out')) && (yield* stepper.stepOnce())
      );
    case 'cursor': {
      const code = codeAtLine(machine.program, goal.file, goal.line);
      if (!code) return stepper.inform(`There is no instruction on line ${goal.line} or after it to run to.`);
      return yield* stepper.runTo(arrivalAt(code.words), 'flat-out');
    }
    case 'address':
      return yield* stepper.runTo(arrivalAt([wordIndexOf(goal.byteAddress)]), 'flat-out');
    case 'depth':
      return yield* stepper.runTo(arrivalAtDepth(calls, goal.depth), 'flat-out');
  }
}

function* finishLine(stepper: Stepper, overCalls: boolean): Move {
  const { machine, calls } = stepper.recording;
  const { depth } = calls;
  for (;;) {
    const from = machine.pcWord;
    if (!(yield* stepper.stepOnce())) return;
    if (overCalls && calls.depth > depth) {
      // A run passes a breakpoint where it starts, and the callee's first instruction is such a place.
      if (stepper.explainNextStep(stepper.settings.userTriggers()) || !(yield* finishCall(stepper))) return;
    }
    if (beginsLine(machine.program, from, machine.pcWord)) return;
    yield;
  }
}

function finishCall(stepper: Stepper): Move<boolean> {
  return stepper.runTo(returnFrom(stepper.recording.calls), 'flat-out');
}
