// A test's run in the form that the debugger takes.
import { placeOfWord } from '../../beta/program';
import type { Program } from '../../beta/program';
import type { Replay } from '../../checking/verdict';
import { seededClock } from '../../debugger/history/clocks';
import type { RecordingSetup } from '../../debugger/history/recording';
import type { Stepper } from '../../debugger/moves/stepper';
import type { Move } from '../../debugger/scheduler';

/** More than a test's own code takes before it reaches the program's. */
const MOST_OPENING_STEPS = 1000;

export function loadable({ program, seed, inputs, endStep }: Replay): [Program, RecordingSetup] {
  // The last jump only leads back to the start of the program, which would read as if that ran next.
  const edits = inputs.filter(({ kind, step }) => kind !== 'jump' || step !== endStep);
  return [program, { seed, edits, endStep, now: seededClock(seed) }];
}

/**
 * Records the whole run, so that the timeline has it. Then goes to a step, or else past the test's own code, which has
 * no lines to show.
 */
export function* enterTest(stepper: Stepper, { endStep = 0 }: Replay, step?: number): Move {
  const { machine } = stepper.recording;
  yield* stepper.seek(endStep);
  yield* stepper.seek(step ?? 0);
  if (step !== undefined) return;
  for (let next = 1; next <= MOST_OPENING_STEPS && !placeOfWord(machine.program, machine.pcWord); next++)
    yield* stepper.seek(next);
}
