import type { CallStack } from '../../beta/machine/call-stack';
import { Machine } from '../../beta/machine/machine';
import type { Stop } from '../../beta/machine/machine';
import type { TimingModel } from '../../beta/machine/timing-model';
import type { Translation } from '../../beta/machine/translation/tuning';
import type { Program } from '../../beta/program';
import { segmentBits } from '../segments';
import { Checkpoints } from './checkpoints';
import type { Checkpoint } from './checkpoints';
import type { Clock } from './clocks';
import { DepthProfile } from './depth-profile';
import { applyInput } from './inputs';
import type { Input, TimedInput } from './inputs';
import { TimeLog } from './time-log';

export interface HistoryLimits {
  stepsPerCheckpoint: number;
  checkpointBytes: number;
  /** Past this many different answers to TIME, the older half of the run is forgotten. */
  timeReadings: number;
}

const DEFAULT_LIMITS: HistoryLimits = {
  stepsPerCheckpoint: 2 ** 19,
  checkpointBytes: 96 * 2 ** 20,
  timeReadings: 2 ** 20,
};

export interface RecordingSetup {
  seed: number;
  /** Inputs that are known beforehand, in order of step. */
  edits?: TimedInput[];
  /** Where the run counts as halted, as a test's does once its last step is done. */
  endStep?: number;
  /** Registers that calls may change. */
  globals?: number[];
  now?: Clock;
  timingModels?: readonly TimingModel[];
  translation?: Translation;
  limits?: HistoryLimits;
}

/** Where a run is fast, so is its replay, and only one checkpoint in so many is taken. */
const CHECKPOINT_SPACING_WHEN_FAST = 16;
/** The share of translated steps that makes a stretch fast. */
const FAST_SHARE = 0.95;

const nextMultiple = (step: number, period: number): number => (Math.floor(step / period) + 1) * period;

/**
 * One run of a machine, and its past. Time is the instruction count: any earlier state is a checkpoint plus a
 * replay of the logged inputs. The state at a step includes the inputs that arrived at that step.
 */
export class Recording {
  readonly machine: Machine;
  readonly calls: CallStack;
  readonly depths = new DepthProfile();
  readonly inputs: TimedInput[];
  /** The furthest step reached. */
  lastStep = 0;
  /** Whether the latest stretch ran in translated code, with nothing to slow it. */
  isFast = false;

  endStep: number;
  private inputsApplied = 0;
  private readonly times = new TimeLog();
  private readonly checkpoints: Checkpoints;
  private readonly limits: HistoryLimits;

  constructor(
    program: Program,
    {
      seed,
      edits = [],
      endStep = Infinity,
      globals,
      now = Date.now,
      timingModels,
      translation = 'early',
      limits = DEFAULT_LIMITS,
    }: RecordingSetup,
  ) {
    const clock = (step: number): number =>
      step < this.lastStep ? this.times.replay(step) : this.times.record(step, now(step, this.times.latest));
    this.machine = new Machine(program, {
      seed,
      clock,
      globals,
      timingModels,
      translation,
      trackCalls: true,
    });
    this.calls = this.machine.calls as CallStack;
    this.limits = limits;
    this.endStep = endStep;
    this.inputs = [...edits];
    this.checkpoints = new Checkpoints(this.capture(), limits.checkpointBytes);
    this.applyDueInputs();
  }

  get step(): number {
    return this.machine.steps;
  }

  get isAtEndStep(): boolean {
    return this.step >= this.endStep;
  }

  /** The earliest step that can be reached. */
  get firstStep(): number {
    return this.checkpoints.first.snapshot.steps;
  }

  /** As `Machine.run`: replays up to `lastStep`, and records from there on. */
  advance(budget: number): Stop {
    const { machine, calls, depths, limits } = this;
    const end = this.step + budget;
    while (this.step < end) {
      if (this.isAtEndStep) return 'halt';
      const start = this.step;
      const isNew = start >= this.lastStep;
      const stretchEnd = Math.min(
        end,
        this.endStep,
        nextMultiple(start, limits.stepsPerCheckpoint),
        isNew ? nextMultiple(start, depths.stepsPerSample) : this.lastStep,
        this.inputs[this.inputsApplied]?.step ?? Infinity,
      );
      if (isNew) depths.sampleStart(machine, calls);
      calls.peakDepth = calls.depth;
      if (calls.switchedTo.size > 0) calls.switchedTo.clear();
      const { translatedSteps } = machine.translator;
      const stop = machine.run(stretchEnd - start);
      this.isFast =
        machine.timingModels.length === 0 &&
        machine.translator.translatedSteps - translatedSteps > FAST_SHARE * (this.step - start);
      if (isNew && this.step > start) {
        depths.record(start, calls.peakDepth, segmentBits(machine.program, calls.switchedTo));
        this.lastStep = this.step;
      }
      if (stop !== 'limit') return stop;
      const spacing = this.isFast ? CHECKPOINT_SPACING_WHEN_FAST : 1;
      if (this.step % (spacing * limits.stepsPerCheckpoint) === 0) this.keepCheckpoint();
      this.applyDueInputs();
    }
    return 'limit';
  }

  /** The latest at or before a step. */
  checkpointAt(step: number): Checkpoint {
    return this.checkpoints.latestAt(step);
  }

  /** Gets as near to a step as can be done at once, without passing it; `advance` does the rest. */
  approach(step: number): void {
    const checkpoint = this.checkpointAt(step);
    if (this.step > step || this.step < checkpoint.snapshot.steps) this.reinstate(checkpoint);
  }

  /** Applies an input now. What had been recorded beyond the present no longer follows from it, and goes. */
  input(input: Input): void {
    const { step } = this;
    this.lastStep = step;
    this.endStep = Infinity;
    this.checkpoints.dropAfter(step);
    this.times.dropFrom(step);
    this.depths.dropFrom(step);
    this.inputs.length = this.inputsApplied;
    this.inputs.push({ ...input, step });
    this.applyDueInputs();
  }

  /** Goes back to the first step with other timing models, of which the later checkpoints know nothing. */
  rewindWith(timingModels: readonly TimingModel[]): void {
    this.machine.timingModels = timingModels;
    for (const model of timingModels) model.reset(this.machine.program);
    this.checkpoints.dropAfter(this.firstStep);
    this.checkpoints.first.snapshot.timing = timingModels.map((model) => model.save());
    this.reinstate(this.checkpoints.first);
  }

  capture(spareMemory?: Int32Array): Checkpoint {
    return { snapshot: this.machine.save(spareMemory), inputsApplied: this.inputsApplied };
  }

  reinstate({ snapshot, inputsApplied }: Checkpoint): void {
    this.machine.restore(snapshot);
    this.inputsApplied = inputsApplied;
    this.applyDueInputs();
  }

  private keepCheckpoint(): void {
    this.checkpoints.ensure(this.step, (spareMemory) => this.capture(spareMemory));
    if (this.times.length > this.limits.timeReadings && this.step === this.lastStep) {
      this.checkpoints.dropBefore(this.times.middleStep);
      this.times.dropBefore(this.firstStep);
    }
  }

  private applyDueInputs(): void {
    while (this.inputs[this.inputsApplied]?.step === this.step)
      applyInput(this.machine, this.inputs[this.inputsApplied++]);
  }
}
