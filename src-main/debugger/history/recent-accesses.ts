import { wordIndexOf } from '../../beta/architecture';
import { Machine } from '../../beta/machine/machine';
import { dataAddressOf, nextStepOf } from '../../beta/machine/next-step';
import type { Accesses } from '../frame';
import { applyInput } from './inputs';
import type { TimedInput } from './inputs';
import type { Recording } from './recording';

const RECENT_STEPS = 500;

/** Finds what a run has lately read and written, on a second machine that follows it. The run itself pays nothing. */
export class RecentAccesses {
  private readonly follower: Machine;
  private log: { step: number; kind: 'load' | 'store'; byteAddress: number }[] = [];
  private inputsApplied = 0;
  /** Null before the first use. */
  private lastInput: TimedInput | undefined | null = null;

  constructor(private readonly recording: Recording) {
    const { program, clock } = recording.machine;
    this.follower = new Machine(program, { seed: 0, clock });
  }

  find(): Accesses {
    const { recording, follower } = this;
    const from = Math.max(recording.firstStep, recording.step - RECENT_STEPS);
    const { snapshot, inputsApplied } = recording.checkpointAt(from);
    const canGoOn =
      this.lastInput === recording.inputs.at(-1) &&
      follower.steps >= snapshot.steps &&
      follower.steps <= recording.step;
    if (!canGoOn) {
      follower.restore(snapshot);
      [this.log, this.inputsApplied, this.lastInput] = [[], inputsApplied, recording.inputs.at(-1)];
    }
    while (follower.steps < recording.step && this.advance(from));
    this.log = this.log.filter(({ step }) => step >= from);
    const addressesOf = (wanted: string): number[] =>
      this.log.filter(({ kind }) => kind === wanted).map(({ byteAddress }) => byteAddress);
    return { reads: addressesOf('load'), writes: addressesOf('store') };
  }

  /** Runs flat out before the step `from`, and from there on takes one step and logs it. */
  private advance(from: number): boolean {
    const { follower } = this;
    const { inputs } = this.recording;
    const step = follower.steps;
    while (inputs[this.inputsApplied]?.step === step) applyInput(follower, inputs[this.inputsApplied++]);
    if (step < from)
      return follower.run(Math.min(from, inputs[this.inputsApplied]?.step ?? from) - step) === 'limit';
    const next = nextStepOf(follower);
    const kind = next.kind === 'execute' ? next.instruction.kind : undefined;
    if (kind === 'load' || kind === 'store')
      this.log.push({ step, kind, byteAddress: 4 * wordIndexOf(dataAddressOf(follower)) });
    return follower.run(1) === 'limit';
  }
}
