import { isDeepStrictEqual } from 'node:util';
import { freshSeed } from '../beta/machine/machine';
import type { Machine } from '../beta/machine/machine';
import type { TimingModel } from '../beta/machine/timing-model';
import type { Program } from '../beta/program';
import { Refusal } from '../base/refusal';
import { CHECK_CODES } from './checks/catalogue';
import type { CheckCode } from './checks/catalogue';
import { RunTimeChecks } from './checks/run-time-checks';
import { describeRun } from './describe-run';
import type { DebugRun } from './describe-run';
import type { DebugExtension } from './extension';
import { EMPTY_FRAME } from './frame';
import type { Frame } from './frame';
import type { Input } from './history/inputs';
import { Recording } from './history/recording';
import type { RecordingSetup } from './history/recording';
import { moveBackward, moveToWriter } from './moves/backward';
import { moveForward } from './moves/forward';
import type { BackwardGoal, Goal } from './moves/goals';
import { Stepper } from './moves/stepper';
import { Scheduler } from './scheduler';
import type { Move } from './scheduler';
import { errorsAtEnd } from './stops';
import { placeBreakpoints } from './triggers/breakpoints';
import type { Breakpoint, BreakpointStatus } from './triggers/breakpoints';
import { writeTo } from './triggers/writes';
import type { Subject } from './triggers/writes';

/** Instructions a second: a typical run can be watched for about ten seconds. */
const DEFAULT_SPEED = 7000;

/** The debugger: one program's run, what the user has set around it, and the move in progress. */
export class Session {
  seed = freshSeed();
  enabledChecks: CheckCode[] = CHECK_CODES;
  private speed: number | null = DEFAULT_SPEED;
  private breakpoints: Breakpoint[] = [];
  private watchpoints: Subject[] = [];
  private timingModels: readonly TimingModel[] = [];

  private current: DebugRun | undefined;
  private activity: 'running' | 'seeking' = 'running';
  private readonly scheduler = new Scheduler(() => this.afterSlice());
  private revision = 0;
  private programId = 0;
  private shownState = '';
  private waiters: (() => void)[] = [];

  /** `extend` gives what the open assignment knows about a program. */
  constructor(private readonly extend: (program: Program) => DebugExtension = () => ({})) {}

  get extension(): DebugExtension {
    return this.loadedRun.stepper.settings.extension;
  }

  get isLoaded(): boolean {
    return this.current !== undefined;
  }

  /** For reading. Refuses when no program is loaded. */
  get recording(): Recording {
    return this.loadedRun.stepper.recording;
  }

  get machine(): Machine {
    return this.recording.machine;
  }

  /** Starts a run of a program, or leaves the machine empty. */
  load(program: Program | undefined, setup: Partial<RecordingSetup> = {}): void {
    this.programId++;
    this.begin(program, setup);
  }

  /** Takes in an edited program. The run goes on if only comments, names or layout have changed. */
  update(program: Program): void {
    const essence = ({ image, options, wordKinds, protectedWords }: Program): unknown => [
      image,
      options,
      wordKinds,
      protectedWords,
    ];
    if (!this.current || !isDeepStrictEqual(essence(program), essence(this.machine.program)))
      return this.load(program);
    this.programId++;
    this.machine.program = program;
    this.current.stepper.settings.extension = this.extend(program);
    this.current.endErrors = [];
    this.current.checks = new RunTimeChecks(this.machine, this.extension, this.enabledChecks);
    this.armTriggers();
    this.changed();
  }

  reset(seed?: number): void {
    this.begin(this.current && this.machine.program, { seed });
  }

  async run(goal: Goal): Promise<void> {
    await this.start('running', (stepper) => moveForward(stepper, goal));
  }

  async runBack(goal: BackwardGoal): Promise<void> {
    await this.start('seeking', (stepper) => moveBackward(stepper, goal));
  }

  /** A step beyond the recorded ones is run to. */
  async seek(step: number): Promise<void> {
    await this.start('seeking', (stepper) => stepper.seek(step));
  }

  async goToWriter(subject: Subject): Promise<boolean> {
    return (await this.start('seeking', (stepper) => moveToWriter(stepper, subject))) ?? false;
  }

  /** Makes a move, in place of any other. Resolves to undefined if it is interrupted. */
  start<Result>(
    activity: 'running' | 'seeking',
    move: (stepper: Stepper) => Move<Result>,
  ): Promise<Result | undefined> {
    const { stepper } = this.loadedRun;
    stepper.notice = undefined;
    this.activity = activity;
    this.shownState = '';
    return this.scheduler.start(move(stepper));
  }

  pause(): void {
    this.scheduler.interrupt();
    this.changed();
  }

  /** Takes effect at the present step, also during a run, and discards the steps after it. */
  input(input: Input): void {
    if (this.activity === 'seeking') this.scheduler.interrupt();
    const run = this.loadedRun;
    const discardsSteps = this.recording.step < this.recording.lastStep;
    this.recording.input(input);
    if (discardsSteps)
      run.checks = new RunTimeChecks(this.machine, this.extension, this.enabledChecks, run.checks, this.recording.step);
    this.scheduler.wake();
    this.changed();
  }

  setSpeed(speed: number | null): void {
    this.speed = speed;
    this.changed();
  }

  setBreakpoints(breakpoints: Breakpoint[]): BreakpointStatus[] {
    this.breakpoints = breakpoints;
    return this.armTriggers();
  }

  setWatchpoints(watchpoints: Subject[]): void {
    this.watchpoints = watchpoints;
    this.armTriggers();
  }

  setCheck(code: CheckCode, enabled: boolean): void {
    this.enabledChecks = CHECK_CODES.filter((other) =>
      other === code ? enabled : this.enabledChecks.includes(other),
    );
    if (this.current)
      this.current.checks = new RunTimeChecks(this.machine, this.extension, this.enabledChecks, this.current.checks);
    this.changed();
  }

  /** Replays the run so far, so that the models count as if they had always been there. */
  async setTimingModels(timingModels: readonly TimingModel[]): Promise<void> {
    this.timingModels = timingModels;
    if (!this.current) return;
    this.scheduler.interrupt();
    const { step } = this.recording;
    this.recording.rewindWith(timingModels);
    await this.seek(step);
  }

  frame(): Frame {
    const { revision, programId, seed, speed, current } = this;
    const activity = this.scheduler.isBusy ? this.activity : undefined;
    return { ...(current ? describeRun(current, activity) : EMPTY_FRAME), revision, programId, seed, speed };
  }

  /** The first frame whose revision is not `seenRevision`. */
  async nextFrame(seenRevision: number): Promise<Frame> {
    if (seenRevision === this.revision) await new Promise<void>((resolve) => this.waiters.push(resolve));
    return this.frame();
  }

  private get loadedRun(): DebugRun {
    if (!this.current)
      throw new Refusal('There is no program to run. Open one, or fix the errors under Problems.');
    return this.current;
  }

  private begin(program: Program | undefined, setup: Partial<RecordingSetup>): void {
    this.scheduler.interrupt();
    this.seed = setup.seed ?? this.seed;
    this.current = undefined;
    if (program) {
      const recording = new Recording(program, {
        ...setup,
        seed: this.seed,
        timingModels: this.timingModels,
      });
      const extension = this.extend(program);
      const run: DebugRun = {
        checks: new RunTimeChecks(recording.machine, extension, this.enabledChecks),
        userTriggers: [],
        endErrors: [],
        stepper: new Stepper({
          recording,
          extension,
          checks: () => run.checks.observers,
          userTriggers: () => run.userTriggers,
          speed: () => this.speed,
        }),
      };
      this.current = run;
      this.armTriggers();
    }
    this.changed();
  }

  private armTriggers(): BreakpointStatus[] {
    if (!this.current) return this.breakpoints.map(({ line }) => ({ line }));
    const { trigger, statuses } = placeBreakpoints(this.machine, this.breakpoints);
    this.current.userTriggers = [
      trigger,
      ...this.watchpoints.map((subject) => writeTo(this.machine, subject, this.extension)),
    ];
    return statuses;
  }

  /** A slow run mostly naps, and a seek passes through states that nobody asked to see. */
  private afterSlice(): void {
    const { isBusy } = this.scheduler;
    const state =
      this.activity === 'seeking'
        ? 'seeking'
        : `${this.recording.step} ${this.loadedRun.stepper.isWaitingForKey}`;
    if (!isBusy || state !== this.shownState) this.changed();
    this.shownState = state;
  }

  private changed(): void {
    if (this.current && this.recording.step === this.recording.lastStep)
      this.current.endErrors = errorsAtEnd(this.machine);
    this.revision++;
    for (const wake of this.waiters.splice(0)) wake();
  }
}
