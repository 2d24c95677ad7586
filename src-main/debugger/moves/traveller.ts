import { announceNextStep } from '../../beta/machine/careful-step';
import type { Observer } from '../../beta/machine/observer';
import type { StopNotice } from '../frame';
import type { Recording } from '../history/recording';
import type { Move } from '../scheduler';
import type { Hit, Trigger } from '../triggers/trigger';
import { Pacer } from './pacer';

/** The most steps between two chances to be interrupted: a few milliseconds even when every word is watched. */
const PIECE_STEPS = 2 ** 15;
/** A search back looks at the latest steps first, and then at ever longer stretches. */
const FIRST_SEARCH_STEPS = 2 ** 10;
const LONGEST_SEARCH_STEPS = 2 ** 21;

/** What a trigger said about a step. */
interface Encounter {
  kind: Parameters<Hit>[0];
  message: string | undefined;
}

export interface Surroundings {
  recording: Recording;
  /** These three are asked again before each piece of a run, so that changes take effect while it goes. */
  checks(): Observer[];
  userTriggers(): Trigger[];
  speed(): number | null;
}

/** The three ways through time that all the debugger's actions are made of. */
export class Traveller {
  readonly recording: Recording;
  /** Why the last move ended where it did. */
  notice: Omit<StopNotice, 'place'> | undefined;
  isWaitingForKey = false;

  constructor(readonly surroundings: Surroundings) {
    this.recording = surroundings.recording;
  }

  /** Takes one step, heeding only the checks. False if something kept it from being taken. */
  *stepOnce(): Move<boolean> {
    this.observe(this.surroundings.checks());
    let stop = this.recording.advance(1);
    for (; stop === 'input'; stop = this.recording.advance(1)) yield* this.waitForKey();
    return stop === 'limit';
  }

  /** Runs until a goal, a breakpoint, a watchpoint, a check or the end. True if it was the goal. */
  *runTo(goal: Trigger | undefined, pace: 'flat-out' | 'paced'): Move<boolean> {
    const { recording, surroundings } = this;
    const start = recording.step;
    let encounter: Encounter | undefined;
    const hit: Hit = (kind, describe) => {
      const isWhereWeStand = recording.step === start && (kind === 'breakpoint' || kind === 'arrival');
      if (!isWhereWeStand) encounter = { kind, message: describe?.() };
      return !isWhereWeStand;
    };
    const pacer = new Pacer(pace === 'paced' ? surroundings.speed : () => null);
    let [checks, triggers]: [Observer[]?, Trigger[]?] = [];

    for (;;) {
      if (checks !== surroundings.checks() || triggers !== surroundings.userTriggers()) {
        [checks, triggers] = [surroundings.checks(), surroundings.userTriggers()];
        this.observe([...checks, ...[...(goal ? [goal] : []), ...triggers].map((trigger) => trigger(hit))]);
      }
      const budget = pacer.take(PIECE_STEPS);
      const stop = recording.advance(budget);
      if (stop === 'input') yield* this.waitForKey();
      else if (stop === 'limit') yield budget < PIECE_STEPS ? 'nap' : undefined;
      else break;
    }
    if (encounter) this.tell(encounter);
    return encounter?.kind === 'arrival' || encounter?.kind === 'door';
  }

  /** Goes to a step, or as near as the run gets. Nothing pauses it. */
  *seek(step: number): Move {
    this.recording.approach(step);
    this.observe(this.surroundings.checks());
    yield* this.replayTo(step);
  }

  /** The last step before `before` at which any of the triggers hit. Leaves the machine where it was. */
  *findLast(triggers: Trigger[], before: number): Move<number | undefined> {
    const { recording } = this;
    const origin = recording.capture();
    let last: number | undefined;
    const observers = triggers.map((trigger) =>
      trigger(() => {
        last = recording.step;
        return false;
      }),
    );
    try {
      let length = FIRST_SEARCH_STEPS;
      for (
        let end = before;
        last === undefined && end > recording.firstStep;
        length = Math.min(8 * length, LONGEST_SEARCH_STEPS)
      ) {
        const start = Math.max(recording.firstStep, end - length);
        recording.approach(start);
        this.observe([]);
        yield* this.replayTo(start);
        this.observe(observers);
        recording.machine.announcedStep = -1;
        yield* this.replayTo(end);
        end = start;
      }
      return last;
    } finally {
      recording.reinstate(origin);
    }
  }

  /** What the triggers say about the next step, which is not taken. They won't pause the machine there again. */
  listen(triggers: Trigger[]): void {
    const hit: Hit = (kind, describe) => {
      this.tell({ kind, message: describe?.() });
      return true;
    };
    this.observe([...this.surroundings.checks(), ...triggers.map((trigger) => trigger(hit))]);
    announceNextStep(this.recording.machine);
  }

  inform(message: string): void {
    this.notice = { kind: 'info', message };
  }

  private tell({ kind, message }: Encounter): void {
    if (message) this.notice = { kind: kind === 'arrival' || kind === 'door' ? 'info' : kind, message };
  }

  private observe(observers: Observer[]): void {
    if (this.recording.machine.observers !== observers) this.recording.machine.observe(observers);
  }

  private *replayTo(step: number): Move {
    const { recording } = this;
    while (recording.step < step) {
      const stop = recording.advance(Math.min(step - recording.step, PIECE_STEPS));
      if (stop !== 'limit' && stop !== 'paused') return;
      yield;
    }
  }

  private *waitForKey(): Move {
    this.isWaitingForKey = true;
    try {
      yield 'sleep';
    } finally {
      this.isWaitingForKey = false;
    }
  }
}
