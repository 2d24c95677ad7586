import { Machine } from '../../beta/machine/machine';
import { applyInput } from './inputs';
import type { TimedInput } from './inputs';
import type { Recording } from './recording';

/** Looks at the last few steps of a run, on a second machine that follows it. The run itself pays nothing. */
export class RecentSteps<Entry> {
  private readonly follower: Machine;
  private log: { step: number; entry: Entry }[] = [];
  private inputsApplied = 0;
  /** Null before the first use. */
  private lastInput: TimedInput | undefined | null = null;

  /** `describe` is shown the machine before each of the last `count` steps. */
  constructor(
    private readonly recording: Recording,
    private readonly count: number,
    private readonly describe: (machine: Machine) => Entry,
  ) {
    const { program, clock } = recording.machine;
    this.follower = new Machine(program, { seed: 0, clock });
  }

  /** The oldest first. */
  find(): Entry[] {
    const { recording, follower } = this;
    const from = Math.max(recording.firstStep, recording.step - this.count);
    const { snapshot, inputsApplied } = recording.checkpointAt(from);
    const canGoOn =
      this.lastInput === recording.inputs.at(-1) &&
      follower.program === recording.machine.program &&
      follower.steps >= snapshot.steps &&
      follower.steps <= recording.step;
    if (!canGoOn) {
      follower.program = recording.machine.program;
      follower.restore(snapshot);
      [this.log, this.inputsApplied, this.lastInput] = [[], inputsApplied, recording.inputs.at(-1)];
    }
    while (follower.steps < recording.step && this.advance(from));
    this.log = this.log.filter(({ step }) => step >= from);
    return this.log.map(({ entry }) => entry);
  }

  /** Runs flat out before the step `from`, and from there on takes one step and logs it. */
  private advance(from: number): boolean {
    const { follower } = this;
    const { inputs } = this.recording;
    const step = follower.steps;
    while (inputs[this.inputsApplied]?.step === step) applyInput(follower, inputs[this.inputsApplied++]);
    if (step < from)
      return follower.run(Math.min(from, inputs[this.inputsApplied]?.step ?? from) - step) === 'limit';
    this.log.push({ step, entry: this.describe(follower) });
    return follower.run(1) === 'limit';
  }
}
