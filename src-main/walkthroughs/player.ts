import isEqual from 'fast-deep-equal/es6';
import type { Recording } from '../debugger/history/recording';
import { Pacer } from '../debugger/moves/pacer';
import type { Stepper } from '../debugger/moves/stepper';
import type { Move } from '../debugger/scheduler';
import type { Session } from '../debugger/session';
import type { Walkthrough } from './load';
import { repeatableSetup } from './recording-runner';
import type { Moment, Scene } from './rehearsal';

/** A replay that is over within this time is done in one go, so that the panes never flash a state on the way. */
const UNSEEN_MS = 100;

/** The stretch that a step's `play` covers, and its pace in instructions a second, which the lecturer may change. */
interface Stretch {
  fromStep: number;
  moment: Moment;
  speed: number | null;
}

/** Puts the debugger's session into the state of any step of a walkthrough, whatever was done to it meanwhile. */
export class Player {
  private recording: Recording | undefined;
  private latestRequest = 0;

  constructor(
    private readonly session: Session,
    private readonly walkthrough: Walkthrough,
  ) {}

  /** With `animate`, a step that ends in `play` is left running, and stops by itself at the step's moment. */
  async goTo(index: number, animate: boolean): Promise<void> {
    const { session } = this;
    const request = ++this.latestRequest;
    const scene = this.walkthrough.scenes[index];
    const { moment, showing } = scene;
    session.runInstead = undefined;
    const isPlayed = animate && showing;
    await this.restore(
      scene,
      isPlayed ? { ...moment, step: showing.fromStep, lastStep: showing.fromLastStep } : moment,
    );
    if (!showing || request !== this.latestRequest || !this.isOnOurRun) return;

    const speed = Math.max(1, Number(((moment.step - showing.fromStep) / showing.seconds).toPrecision(2)));
    const stretch = { fromStep: showing.fromStep, moment, speed: Math.round(speed) };
    session.runInstead = (stepper) => (this.isWithin(stretch) ? this.play(stepper, stretch) : undefined);
    if (isPlayed) void session.start('running', (stepper) => this.play(stepper, stretch));
  }

  private get isOnOurRun(): boolean {
    return this.session.isLoaded && this.session.recording === this.recording;
  }

  private isWithin({ fromStep, moment }: Stretch): boolean {
    const { step, inputs } = this.session.recording;
    return this.isOnOurRun && step >= fromStep && step < moment.step && isEqual(inputs, moment.edits);
  }

  private async restore({ program }: Scene, moment: Moment): Promise<void> {
    const { session, walkthrough } = this;
    // Going on with the same run lets the panes mark what has changed since the step before.
    const canGoOn =
      this.isOnOurRun &&
      session.recording.lastStep <= moment.lastStep &&
      isEqual(session.recording.inputs, moment.edits);
    if (!canGoOn) session.load(program, repeatableSetup(walkthrough.seed, moment.edits));
    else if (session.machine.program !== program) session.update(program);
    this.recording = session.recording;
    await session.start('seeking', (stepper) => withHeadStart(replay(stepper, moment)));
  }

  /** Borrows the speed setting, so that the slider shows the pace. */
  private *play(stepper: Stepper, stretch: Stretch): Move {
    const { recording, settings } = stepper;
    const { step } = stretch.moment;
    const usersSpeed = settings.speed();
    const pacer = new Pacer(settings.speed);
    this.session.setSpeed(stretch.speed);
    try {
      while (recording.step < step) {
        const next = recording.step + pacer.take(step - recording.step);
        yield* stepper.seek(next);
        // The student's edit has sent the program elsewhere, and it has stopped.
        if (recording.step < next) return;
        yield 'nap';
      }
    } finally {
      stretch.speed = settings.speed();
      this.session.setSpeed(usersSpeed);
    }
  }
}

function* replay(stepper: Stepper, { step, lastStep }: Moment): Move {
  if (stepper.recording.lastStep < lastStep) yield* stepper.seek(lastStep);
  yield* stepper.seek(step);
}

/** Makes the first `UNSEEN_MS` of a move without a pause, in which a frame could be sent. */
function* withHeadStart(move: Move): Move {
  const deadline = performance.now() + UNSEEN_MS;
  for (const pause of move) if (performance.now() > deadline) yield pause;
}
