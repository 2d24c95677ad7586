import { Refusal } from '../../base/refusal';
import { announceNextStep } from '../../beta/machine/careful-step';
import type { Observer } from '../../beta/machine/observer';
import type { TimingModel } from '../../beta/machine/timing-model';
import type { DebugExtension } from '../extension';
import type { StopNotice } from '../frame';
import type { Checkpoint } from '../history/checkpoints';
import type { Recording } from '../history/recording';
import type { Move } from '../scheduler';
import type { Hit, Trigger } from '../triggers/trigger';
import { Pacer } from './pacer';

/** The most steps between two chances to be interrupted: a few milliseconds even when every word is watched. */
const PIECE_STEPS = { usual: 2 ** 15, fast: 2 ** 18 };
/** A search back looks at the latest steps first, and then at ever longer stretches. */
const FIRST_SEARCH_STEPS = 2 ** 10;
const LONGEST_SEARCH_STEPS = 2 ** 21;

/** What a trigger said about a step. */
interface TriggerReport {
  kind: Parameters<Hit>[0];
  message: string | undefined;
}

export interface StepperSettings {
  recording: Recording;
  extension: DebugExtension;
  /** These three are asked again before each piece of a run, so that changes take effect while it goes. */
  checks(): Observer[];
  userTriggers(): Trigger[];
  speed(): number | null;
}

/** Steps, runs, seeks and searches through a recording. All the debugger's moves are made of these. */
export class Stepper {
  readonly recording: Recording;
  /** Why the last move ended where it did. */
  notice: Omit<StopNotice, 'place'> | undefined;
  isWaitingForKey = false;

  constructor(readonly settings: StepperSettings) {
    this.recording = settings.recording;
  }

  /** Takes one step, heeding only the checks. False if something kept it from being taken. */
  *stepOnce(): Move<boolean> {
    this.observe(this.settings.checks());
    let stop = this.recording.advance(1);
    for (; stop === 'input'; stop = this.recording.advance(1)) yield* this.waitForKey();
    return stop === 'limit';
  }

  /** Runs until a goal, a breakpoint, a watchpoint, a check or the end. True if it was the goal. */
  *runTo(goal: Trigger | undefined, pace: 'flat-out' | 'paced'): Move<boolean> {
    const { recording, settings } = this;
    const start = recording.step;
    let report: TriggerReport | undefined;
    const hit: Hit = (kind, describe) => {
      const isAtStart = recording.step === start && (kind === 'breakpoint' || kind === 'arrival');
      if (!isAtStart) report = { kind, message: describe?.() };
      return !isAtStart;
    };
    const pacer = new Pacer(pace === 'paced' ? settings.speed : () => null);
    let [checks, triggers]: [Observer[]?, Trigger[]?] = [];

    for (;;) {
      if (checks !== settings.checks() || triggers !== settings.userTriggers()) {
        [checks, triggers] = [settings.checks(), settings.userTriggers()];
        this.observe([...checks, ...[...(goal ? [goal] : []), ...triggers].map((trigger) => trigger(hit))]);
      }
      const { pieceSteps } = this;
      const budget = pacer.take(pieceSteps);
      const stop = recording.advance(budget);
      if (stop === 'input') yield* this.waitForKey();
      else if (stop === 'limit') yield budget < pieceSteps ? 'nap' : undefined;
      else break;
    }
    if (report) this.takeNotice(report);
    return report?.kind === 'arrival';
  }

  /** Goes to a step, or as near as the run gets. Nothing pauses it. */
  *seek(step: number): Move {
    this.recording.approach(step);
    this.observe(this.settings.checks());
    yield* this.replayTo(step);
  }

  /** Seeks to a step from the first, so that the timing models count every instruction. */
  *replayWith(timingModels: readonly TimingModel[], step: number): Move {
    this.recording.rewindWith(timingModels);
    yield* this.seek(step);
  }

  /** Makes a move, and goes back to where it began if it is interrupted. */
  *allOrNothing<Result>(move: Move<Result>): Move<Result> {
    let origin: Checkpoint | undefined = this.recording.capture();
    try {
      const result = yield* move;
      origin = undefined;
      return result;
    } finally {
      if (origin) this.recording.reinstate(origin);
    }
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

  /**
   * Takes the triggers' message about the next step as the notice. True if one of them or a
   * check pauses there, which it won't do again.
   */
  explainNextStep(triggers: Trigger[]): boolean {
    const hit: Hit = (kind, describe) => {
      this.takeNotice({ kind, message: describe?.() });
      return true;
    };
    this.observe([...this.settings.checks(), ...triggers.map((trigger) => trigger(hit))]);
    return announceNextStep(this.recording.machine);
  }

  eventTrigger(name: string): Trigger {
    const trigger = this.settings.extension.events?.get(name)?.(this.recording.machine);
    if (!trigger) throw new Refusal(`This program has no ${name} to go to.`);
    return trigger;
  }

  inform(message: string): void {
    this.notice = { kind: 'info', message };
  }

  private get pieceSteps(): number {
    return this.recording.isFast ? PIECE_STEPS.fast : PIECE_STEPS.usual;
  }

  private takeNotice({ kind, message }: TriggerReport): void {
    if (message) this.notice = { kind: kind === 'arrival' ? 'info' : kind, message };
  }

  private observe(observers: Observer[]): void {
    if (this.recording.machine.observers === observers) return;
    this.recording.machine.observe(observers);
    this.recording.isFast = false;
  }

  private *replayTo(step: number): Move {
    const { recording } = this;
    while (recording.step < step) {
      const stop = recording.advance(Math.min(step - recording.step, this.pieceSteps));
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
