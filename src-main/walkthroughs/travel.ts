// Finds the events that a walkthrough names, on a run that nobody watches.
import { wordIndexOf } from '../beta/architecture';
import { grouped } from '../base/grouped';
import { Refusal } from '../base/refusal';
import { compileExpression } from '../debugger/expression';
import { moveBackward } from '../debugger/moves/backward';
import { moveForward } from '../debugger/moves/forward';
import type { Stepper } from '../debugger/moves/stepper';
import type { Move } from '../debugger/scheduler';
import { faultOf } from '../debugger/stops';
import { arrivalAt } from '../debugger/triggers/trigger';
import type { Trigger } from '../debugger/triggers/trigger';
import { writeTo } from '../debugger/triggers/writes';
import type { MachineEvent, Travel } from './actions';
import { addressOfLabel, mazeOf, targetOf } from './values';

/** Keeps Next and Back quick, since each may replay the run from its start. */
export const MOST_INSTRUCTIONS = 10_000_000;

/** Events that read as labels without their "the". */
const WITH_ARTICLE = ['start', 'end', 'return'];

/** Refuses if the run doesn't hold the event as often as asked. */
export function* travel(stepper: Stepper, { kind, event, times }: Travel): Move {
  const { recording } = stepper;
  if (event.kind === 'door') mazeOf(recording.machine);
  if (
    event.kind === 'label' &&
    WITH_ARTICLE.includes(event.label) &&
    !recording.machine.program.labels.has(event.label)
  )
    throw new Refusal(`The program has no label ${event.label}. Did you mean "the ${event.label}"?`);
  for (let done = 0; done < times; done++) {
    const arrived = yield* withinLimits(stepper, (kind === 'run' ? forward : backward)(stepper, event));
    if (arrived) continue;
    const progress = done > 0 ? ` It is found only ${done === 1 ? 'once' : `${done} times`}.` : '';
    if (kind === 'back') throw new Refusal(`That has not happened earlier in the run.${progress}`);
    const fault = faultOf(recording.machine);
    throw new Refusal(
      `The program ${fault ? 'faults' : 'halts'} before it gets there.${progress} ${fault?.message ?? ''}`.trim(),
    );
  }
}

function* forward(stepper: Stepper, event: MachineEvent): Move<unknown> {
  const { recording } = stepper;
  switch (event.kind) {
    case 'end':
      yield* stepper.runTo(undefined, 'flat-out');
      return true;
    case 'line': {
      const { step } = recording;
      yield* moveForward(stepper, { kind: 'line' });
      return recording.step > step;
    }
    case 'return':
      if (recording.calls.depth === 0) throw new Refusal('No call is in progress here, so none can return.');
      return yield* moveForward(stepper, { kind: 'out' });
    case 'door':
      return yield* moveForward(stepper, { kind: 'event', name: 'door' });
    default:
      return yield* stepper.runTo(triggerOf(stepper, event), 'flat-out');
  }
}

function* backward(stepper: Stepper, event: MachineEvent): Move<unknown> {
  if (event.kind === 'door') return yield* moveBackward(stepper, { kind: 'event', name: 'door' });
  if (event.kind === 'line') return yield* moveBackward(stepper, { kind: 'line' });
  const { firstStep, step } = stepper.recording;
  const found =
    event.kind === 'start' ? firstStep : yield* stepper.findLast([triggerOf(stepper, event)], step);
  if (found !== undefined) yield* stepper.seek(found);
  return found !== undefined;
}

function triggerOf({ recording: { machine, calls }, settings }: Stepper, event: MachineEvent): Trigger {
  switch (event.kind) {
    case 'label': {
      const condition = compileExpression(event.condition ?? '1', machine);
      return arrivalAt([wordIndexOf(addressOfLabel(event.label, machine.program))], () => condition() !== 0);
    }
    case 'depth':
      return arrivalAt('anywhere', () => calls.depth === event.depth);
    case 'write': {
      const write = writeTo(machine, targetOf(event.target, machine), settings.extension);
      return (hit) => write(() => hit('arrival'));
    }
    default:
      throw new Error(`No trigger finds the event "${event.kind}".`);
  }
}

function* withinLimits<Result>({ recording }: Stepper, move: Move<Result>): Move<Result> {
  for (let next = move.next(); ; next = move.next()) {
    if (next.done) return next.value;
    if (next.value === 'sleep')
      throw new Refusal(
        'The program waits for a key before it gets there. Give it one first, with: type "TEXT"',
      );
    if (recording.step > MOST_INSTRUCTIONS)
      throw new Refusal(`The program does not get there within ${grouped(MOST_INSTRUCTIONS)} instructions.`);
    yield;
  }
}
