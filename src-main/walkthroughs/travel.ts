// Finds the events that a walkthrough names, on a run that nobody watches.
import { wordIndexOf } from '../beta/architecture';
import { grouped } from '../base/grouped';
import { Refusal } from '../base/refusal';
import { compileExpression } from '../debugger/expression';
import { moveBackward } from '../debugger/moves/backward';
import { moveForward } from '../debugger/moves/forward';
import type { Traveller } from '../debugger/moves/traveller';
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
export function* travel(traveller: Traveller, { kind, event, times }: Travel): Move {
  const { recording } = traveller;
  if (event.kind === 'door') mazeOf(recording.machine);
  if (
    event.kind === 'label' &&
    WITH_ARTICLE.includes(event.label) &&
    !recording.machine.program.labels.has(event.label)
  )
    throw new Refusal(`The program has no label ${event.label}. Did you mean "the ${event.label}"?`);
  for (let done = 0; done < times; done++) {
    const arrived = yield* withinLimits(traveller, (kind === 'run' ? forward : backward)(traveller, event));
    if (arrived) continue;
    const progress = done > 0 ? ` It is found only ${done === 1 ? 'once' : `${done} times`}.` : '';
    if (kind === 'back') throw new Refusal(`That has not happened earlier in the run.${progress}`);
    const fault = faultOf(recording.machine);
    throw new Refusal(
      `The program ${fault ? 'faults' : 'halts'} before it gets there.${progress} ${fault?.message ?? ''}`.trim(),
    );
  }
}

function* forward(traveller: Traveller, event: MachineEvent): Move<unknown> {
  const { recording } = traveller;
  switch (event.kind) {
    case 'end':
      yield* traveller.runTo(undefined, 'flat-out');
      return true;
    case 'line': {
      const { step } = recording;
      yield* moveForward(traveller, { kind: 'line' });
      return recording.step > step;
    }
    case 'return':
      if (recording.calls.depth === 0) throw new Refusal('No call is in progress here, so none can return.');
      return yield* moveForward(traveller, { kind: 'out' });
    case 'door':
      return yield* moveForward(traveller, { kind: 'door' });
    default:
      return yield* traveller.runTo(triggerOf(traveller, event), 'flat-out');
  }
}

function* backward(traveller: Traveller, event: MachineEvent): Move<unknown> {
  if (event.kind === 'door' || event.kind === 'line') return yield* moveBackward(traveller, event.kind);
  const { firstStep, step } = traveller.recording;
  const found =
    event.kind === 'start' ? firstStep : yield* traveller.findLast([triggerOf(traveller, event)], step);
  if (found !== undefined) yield* traveller.seek(found);
  return found !== undefined;
}

function triggerOf({ recording: { machine, calls } }: Traveller, event: MachineEvent): Trigger {
  switch (event.kind) {
    case 'label': {
      const condition = compileExpression(event.condition ?? '1', machine);
      return arrivalAt([wordIndexOf(addressOfLabel(event.label, machine.program))], () => condition() !== 0);
    }
    case 'depth':
      return arrivalAt('anywhere', () => calls.depth === event.depth);
    case 'write': {
      const write = writeTo(machine, targetOf(event.target, machine));
      return (hit) => write(() => hit('arrival'));
    }
    default:
      throw new Error(`No trigger finds the event "${event.kind}".`);
  }
}

function* withinLimits<Result>({ recording }: Traveller, move: Move<Result>): Move<Result> {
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
