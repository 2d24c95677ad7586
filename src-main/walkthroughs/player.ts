import { isDeepStrictEqual } from 'node:util';
import type { Recording } from '../debugger/history/recording';
import { Pacer } from '../debugger/moves/pacer';
import type { Stepper } from '../debugger/moves/stepper';
import type { Move } from '../debugger/scheduler';
import type { Session } from '../debugger/session';
import type { Walkthrough } from './load';
import { repeatableSetup } from './rehearsal';
import type { Moment } from './rehearsal';

/** A replay that is over within this time is done in one go, so that the panes never flash a state on the way. */
const UNSEEN_MS = 100;

/** Puts the debugger's session into the state of any step of a walkthrough, whatever was done to it meanwhile. */
export class Player {
  private recording: Recording | undefined;
  private turn = 0;

  constructor(
    private readonly session: Session,
    private readonly walkthrough: Walkthrough,
  ) {}

  /** With `animate`, a step that ends in `play` is left running, and stops by itself at the step's moment. */
  async goTo(index: number, animate: boolean): Promise<void> {
    const turn = ++this.turn;
    const { moment, showing } = this.walkthrough.scenes[index];
    if (!animate || !showing) return this.restore(moment);
    await this.restore({ edits: moment.edits, step: showing.fromStep, lastStep: showing.fromLastStep });
    const speed = Math.max(1, Number(((moment.step - showing.fromStep) / showing.seconds).toPrecision(2)));
    if (turn === this.turn && this.isOnOurRun)
      void this.session.start('running', (stepper) =>
        this.playTo(stepper, moment.step, Math.round(speed)),
      );
  }

  private get isOnOurRun(): boolean {
    return this.session.isLoaded && this.session.recording === this.recording;
  }

  private async restore(moment: Moment): Promise<void> {
    const { session, walkthrough } = this;
    // Going on with the same run lets the panes mark what has changed since the step before.
    const canGoOn =
      this.isOnOurRun &&
      session.recording.lastStep <= moment.lastStep &&
      isDeepStrictEqual(session.recording.inputs, moment.edits);
    if (!canGoOn) {
      session.load(walkthrough.program, repeatableSetup(walkthrough.seed, moment.edits));
      this.recording = session.recording;
    }
    await session.start('seeking', (stepper) => withHeadStart(replay(stepper, moment)));
  }

  /** Borrows the speed setting, so that the slider shows the pace and the lecturer can change it. */
  private *playTo(stepper: Stepper, step: number, speed: number): Move {
    const { recording, settings } = stepper;
    const usersSpeed = settings.speed();
    const pacer = new Pacer(settings.speed);
    this.session.setSpeed(speed);
    try {
      while (recording.step < step) {
        const next = recording.step + pacer.take(step - recording.step);
        yield* stepper.seek(next);
        // The student's edit has sent the program elsewhere, and it has stopped.
        if (recording.step < next) return;
        yield 'nap';
      }
    } finally {
      this.session.setSpeed(usersSpeed);
    }
  }
}

function* replay(stepper: Stepper, { step, lastStep }: Moment): Move {
  if (stepper.recording.lastStep < lastStep) yield* stepper.seek(lastStep);
  yield* stepper.seek(step);
}

function* withHeadStart(move: Move): Move {
  const deadline = performance.now() + UNSEEN_MS;
  for (const pause of move) if (performance.now() > deadline) yield pause;
}
