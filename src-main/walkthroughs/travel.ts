// The moves that only a walkthrough can make.
import { Refusal } from '../base/refusal';
import { Stepper } from '../debugger/moves/stepper';
import type { Move } from '../debugger/scheduler';
import { foundOnly, readDestination } from '../script/events';
import type { Destination } from '../script/events';
import { countOf } from '../script/grammar';
import type { LineForm } from '../script/grammar';
import type { Perform } from '../script/interpreter';
import { compileCall, goTo, readForward } from '../script/move-steps';
import type { Vocabulary } from '../script/vocabulary';
import type { Performer } from './performer';

const MOST_SECONDS = 600;
const DEFAULT_SECONDS = 5;

// prettier-ignore
export const travelSteps = ({ events }: Vocabulary): LineForm<Perform<Performer>>[] => [
  ['play to EVENT in NUMBER seconds', /^play to (.+?)(?: in ([^"]+))?$/, (event, duration) => play(readForward(event, events), duration)],
  ['back to the start', /^back to the start$/, () => backToStart],
  ['back to EVENT', /^back to (.+)$/, (event) => back(readDestination(event, events))],
  ['restart', /^restart$/, () => (performer) => performer.restart()],
  ['enter LABEL(ARGUMENTS)', /^enter (.+)$/, enter],
];

function play(destination: Destination, duration = `${DEFAULT_SECONDS} seconds`): Perform<Performer> {
  const [, digits] = /^(\d+) seconds?$/.exec(duration) ?? [];
  if (!digits) throw new Refusal('End with the time in whole seconds, as in "in 3 seconds".');
  const seconds = countOf(digits, MOST_SECONDS, 'The number of seconds');
  return function* (performer) {
    const { step, lastStep } = performer.runner.recording;
    yield* goTo(destination)(performer);
    performer.showing = { fromStep: step, fromLastStep: lastStep, seconds };
    performer.runner.isFrozen = true;
  };
}

function enter(text: string): Perform<Performer> {
  const prepare = compileCall(text);
  return function* (performer) {
    const { entryAddress, args } = prepare(performer);
    yield* performer.runner.enter(entryAddress, args);
  };
}

function stepperOf({ runner }: Performer): Stepper {
  runner.refuseIfFrozen();
  const { recording } = runner;
  return new Stepper({
    recording,
    extension: {},
    checks: () => [],
    userTriggers: () => [],
    speed: () => null,
  });
}

function* backToStart(performer: Performer): Move {
  yield* stepperOf(performer).seek(performer.runner.recording.firstStep);
  performer.outputPassed = 0;
}

function back({ text, event: { pastTrigger, stopsAfter }, times }: Destination): Perform<Performer> {
  if (!pastTrigger) throw new Refusal(`Only a run forward can reach ${text}.`);
  // An event that shows after its instruction doesn't count while we stand just behind it.
  const lag = stopsAfter ? 1 : 0;
  return function* (performer) {
    const stepper = stepperOf(performer);
    performer.isMoving = true;
    for (let done = 0; done < times; done++) {
      const step = yield* stepper.findLast([pastTrigger(performer)], stepper.recording.step - lag);
      if (step === undefined)
        throw new Refusal(`That has not happened earlier in the run.${foundOnly(done)}`);
      yield* stepper.seek(step + lag);
    }
    performer.isMoving = false;
    performer.outputPassed = Math.min(performer.outputPassed, performer.machine.terminal.outputLength);
  };
}
