import isEqual from 'fast-deep-equal/es6';
import { MEMORY_WORDS } from '../beta/architecture';
import { finalLoopsOf } from '../beta/checkoff';
import { hasSupervisorCalls } from '../beta/inspect-program';
import { freshSeed } from '../beta/machine/machine';
import type { Machine } from '../beta/machine/machine';
import type { TimingModel } from '../beta/machine/timing-model';
import type { Program } from '../beta/program';
import { isRefusal, Refusal } from '../base/refusal';
import { CHECK_CODES } from './checks/catalogue';
import type { CheckCode } from './checks/catalogue';
import { RunTimeChecks } from './checks/run-time-checks';
import type { FindingLog, RunTimeFinding } from './checks/run-time-checks';
import { describeRun } from './describe-run';
import type { DebugRun } from './describe-run';
import { compileExpression } from './expression';
import { withRegisterNames } from './extension';
import type { DebugExtension } from './extension';
import { EMPTY_FRAME } from './frame';
import type { Accesses, Frame, FrameUpdate } from './frame';
import type { Input } from './history/inputs';
import { RecentAccesses } from './history/recent-accesses';
import { Recording } from './history/recording';
import type { RecordingSetup } from './history/recording';
import { MemoryPages } from './memory-pages';
import { moveBackward, moveToWriter } from './moves/backward';
import { moveForward } from './moves/forward';
import type { BackwardGoal, Goal } from './moves/goals';
import { Stepper } from './moves/stepper';
import { relocate } from './relocate';
import { Scheduler } from './scheduler';
import type { Move } from './scheduler';
import { errorsAtEnd } from './stops';
import { placeBreakpoints } from './triggers/breakpoints';
import type { Breakpoint, BreakpointStatus } from './triggers/breakpoints';
import { writeTo } from './triggers/writes';
import type { Subject } from './triggers/writes';

/** Instructions a second: a typical run can be watched for about ten seconds. */
const DEFAULT_SPEED = 7000;
/** A run flat out sends one frame, and then none for this long. Most are over by then, the sooner for not being drawn. */
const QUIET_START_MS = 400;
/** A kernel's clock then ticks 100 times a second, and keys are answered at once. */
const DEFAULT_SPEED_OF_KERNELS = 1_000_000;
/** In a faster run, the latest reads and writes change too fast to be seen. */
const FASTEST_WITH_ACCESSES = 100_000;

/** The debugger: one program's run, what the user has set around it, and the move in progress. */
export class Session {
  seed = freshSeed();
  /** May give a move for Run to make in place of its own, as a walkthrough does to go on with a paused step. */
  runInstead: ((stepper: Stepper) => Move | undefined) | undefined;
  enabledChecks: CheckCode[] = CHECK_CODES;
  /** Undefined until the user has set one. */
  private chosenSpeed: number | null | undefined;
  private breakpoints: Breakpoint[] = [];
  private watchpoints: Subject[] = [];
  private timingModels: readonly TimingModel[] = [];
  private expressions: string[] = [];

  private current: DebugRun | undefined;
  private readonly scheduler = new Scheduler(() => this.afterSlice());
  /** While a seek is under way, the frame at its start: the states that it passes through are never shown. */
  private beforeSeek: Frame | undefined;
  private readonly pages = new MemoryPages();
  private revision = 0;
  private programId = 0;
  private shownState = '';
  private startedAt = 0;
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

  /** Takes in an edited program. The run goes on, and this is true, if only comments, names or layout have changed. */
  update(program: Program, setup?: Partial<RecordingSetup>): boolean {
    const behaviourOf = (of: Program, { globals }: DebugExtension): unknown => [
      [of.image, of.options, of.wordKinds, of.protectedWords, of.profile, of.segments, finalLoopsOf(of)],
      globals,
    ];
    const extension = this.extend(program);
    if (
      !this.current ||
      !isEqual(behaviourOf(program, extension), behaviourOf(this.machine.program, this.extension))
    ) {
      this.load(program, setup);
      return false;
    }
    this.programId++;
    this.interruptSeek();
    const before = this.machine.program;
    this.machine.program = program;
    this.current.stepper.settings.extension = extension;
    this.current.endErrors = this.current.endErrors.map((error) => relocate(error, before, program));
    this.renewChecks((finding) => relocate(finding, before, program));
    this.armTriggers();
    this.changed();
    return true;
  }

  reset(seed?: number): void {
    this.begin(this.current && this.machine.program, { seed });
  }

  async run(goal: Goal): Promise<void> {
    await this.start(
      'running',
      (stepper) => (goal.kind === 'end' && this.runInstead?.(stepper)) || moveForward(stepper, goal),
    );
  }

  async runBack(goal: BackwardGoal): Promise<void> {
    await this.start('seeking', (stepper) => moveBackward(stepper, goal));
  }

  /** A step beyond the recorded ones is run to. */
  async seek(step: number): Promise<void> {
    await this.start('seeking', (stepper) => stepper.seek(step));
  }

  /** Says whether there was a writer. Undefined if the search is interrupted. */
  goToWriter(subject: Subject): Promise<boolean | undefined> {
    return this.start('seeking', (stepper) => moveToWriter(stepper, subject));
  }

  /**
   * Makes a move, in place of any other. Resolves to undefined if it is interrupted.
   * An interrupted seek leaves the machine where it began.
   */
  start<Result>(
    activity: 'running' | 'seeking',
    move: (stepper: Stepper) => Move<Result>,
  ): Promise<Result | undefined> {
    const { stepper } = this.loadedRun;
    return this.schedule(
      activity,
      activity === 'seeking' ? stepper.allOrNothing(move(stepper)) : move(stepper),
    );
  }

  pause(): void {
    this.scheduler.interrupt();
    if (this.beforeSeek) this.loadedRun.stepper.inform('The search was paused before it had an answer.');
    this.changed();
  }

  /** Reads the machine once no seek is under way. */
  async read<Result>(reader: () => Result): Promise<Result> {
    while (this.beforeSeek) await this.nextChange();
    return reader();
  }

  /** Takes effect at the present step, also during a run, and discards the steps after it. */
  input(input: Input): void {
    this.interruptSeek();
    const { step, lastStep } = this.recording;
    this.recording.input(input);
    if (step < lastStep) this.renewChecks((finding) => (finding.step < step ? finding : undefined));
    this.scheduler.wake();
    this.changed();
  }

  /** Frames carry the values of these expressions. */
  followExpressions(expressions: string[]): void {
    this.expressions = expressions;
    this.changed();
  }

  /** Refuses an expression that can't be read. */
  evaluate(expression: string): number {
    return compileExpression(withRegisterNames(expression, this.extension), this.machine)();
  }

  private get speed(): number | null {
    if (this.chosenSpeed !== undefined) return this.chosenSpeed;
    const program = this.current && this.machine.program;
    return program && hasSupervisorCalls(program) && program.options.clock
      ? DEFAULT_SPEED_OF_KERNELS
      : DEFAULT_SPEED;
  }

  setSpeed(speed: number | null): void {
    this.chosenSpeed = speed;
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
      this.renewChecks((finding) => (this.enabledChecks.includes(finding.code) ? finding : undefined));
    this.changed();
  }

  /** Replays the run so far, so that the models count as if they had always been there. */
  async setTimingModels(timingModels: readonly TimingModel[]): Promise<void> {
    this.timingModels = timingModels;
    if (!this.current) return;
    const { stepper } = this.loadedRun;
    const step = this.beforeSeek?.step ?? this.recording.step;
    await this.schedule('seeking', stepper.replayWith(timingModels, step));
  }

  frame(): Frame {
    const { revision, programId, seed, speed, current, beforeSeek } = this;
    const settings = { revision, programId, seed, speed };
    if (beforeSeek) return { ...beforeSeek, ...settings, status: 'seeking' };
    const memory = this.pages.copy(current ? this.machine.memory : new Int32Array(MEMORY_WORDS), revision);
    if (!current) return { ...EMPTY_FRAME, ...settings, memory };
    return {
      ...describeRun(current, this.scheduler.isBusy),
      ...settings,
      memory,
      values: Object.fromEntries(this.expressions.map((text) => [text, this.valueOf(text)])),
      accesses: this.recentAccesses(current),
    };
  }

  /** The first frame whose revision is not `seenRevision`. */
  async nextFrame(seenRevision: number): Promise<FrameUpdate> {
    if (seenRevision === this.revision) await this.nextChange();
    const frame = this.frame();
    const hasChanged = (index: number): boolean =>
      this.pages.hasChangedSince(index, Math.max(0, seenRevision));
    return { ...frame, memory: frame.memory.map((page, index) => (hasChanged(index) ? page : null)) };
  }

  private get loadedRun(): DebugRun {
    if (!this.current)
      throw new Refusal('There is no program to run. Open one, or fix the errors under Problems.');
    return this.current;
  }

  private valueOf(expression: string): Frame['values'][string] {
    try {
      return this.evaluate(expression);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return { problem: error.message };
    }
  }

  private recentAccesses(run: DebugRun): Accesses {
    const isTooFast = this.scheduler.isBusy && (this.speed ?? Infinity) > FASTEST_WITH_ACCESSES;
    if (isTooFast || this.expressions.length === 0) return EMPTY_FRAME.accesses;
    return (run.recentAccesses ??= new RecentAccesses(this.recording)).find();
  }

  private schedule<Result>(activity: 'running' | 'seeking', move: Move<Result>): Promise<Result | undefined> {
    this.scheduler.interrupt();
    if (activity === 'running') this.beforeSeek = undefined;
    else this.beforeSeek ??= this.frame();
    this.loadedRun.stepper.notice = undefined;
    this.shownState = '';
    this.startedAt = performance.now();
    return this.scheduler.start(move);
  }

  private interruptSeek(): void {
    if (this.beforeSeek) this.scheduler.interrupt();
  }

  /** Starts the checks afresh, with those of the findings so far that `keep` gives back. */
  private renewChecks(keep: (finding: RunTimeFinding) => RunTimeFinding | undefined): void {
    const run = this.loadedRun;
    const log: FindingLog = new Map();
    for (const [key, finding] of run.checks.log) {
      const kept = keep(finding);
      if (kept) log.set(key, kept);
    }
    run.checks = new RunTimeChecks(this.machine, this.extension, this.enabledChecks, log);
  }

  private begin(program: Program | undefined, setup: Partial<RecordingSetup>): void {
    this.scheduler.interrupt();
    this.seed = setup.seed ?? this.seed;
    this.current = undefined;
    if (program) {
      const extension = this.extend(program);
      const recording = new Recording(program, {
        ...setup,
        globals: extension.globals?.map(({ register }) => register),
        seed: this.seed,
        timingModels: this.timingModels,
      });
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
    const { trigger, statuses } = placeBreakpoints(this.machine, this.breakpoints, this.extension);
    this.current.userTriggers = [
      trigger,
      ...this.watchpoints.map((subject) => writeTo(this.machine, subject, this.extension)),
    ];
    return statuses;
  }

  /** Sends a frame only if there is something new to see: most slices of a slow run take no step, and a seek shows none. */
  private afterSlice(): void {
    const { isBusy } = this.scheduler;
    const state = this.beforeSeek
      ? 'seeking'
      : `${this.recording.step} ${this.loadedRun.stepper.isWaitingForKey}`;
    const isFlatOut = this.speed === null && !this.beforeSeek && !this.loadedRun.stepper.isWaitingForKey;
    if (isBusy && isFlatOut && this.shownState !== '' && performance.now() < this.startedAt + QUIET_START_MS)
      return;
    if (!isBusy || state !== this.shownState) this.changed();
    this.shownState = state;
  }

  private nextChange(): Promise<void> {
    return new Promise((resolve) => this.waiters.push(resolve));
  }

  private changed(): void {
    if (!this.scheduler.isBusy) this.beforeSeek = undefined;
    if (this.current && this.recording.step === this.recording.lastStep)
      this.current.endErrors = errorsAtEnd(this.machine);
    this.revision++;
    for (const wake of this.waiters.splice(0)) wake();
  }
}
