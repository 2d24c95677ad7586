import type { CallStack } from '../../beta/machine/call-stack';
import type { Machine } from '../../beta/machine/machine';
import { runningPartOf } from '../segments';

const MOST_SAMPLES = 1024;
/** A sample of the stack names this many procedures, out of so many calls. */
const MOST_PROCEDURES = 6;
const MOST_CALLS = 1024;

/** The calls in progress over a run of any length, in a bounded number of samples. */
export class DepthProfile {
  stepsPerSample = 1;
  /** The greatest depth within each sample. */
  samples: number[] = [];
  /** At the start of each sample, the procedures' entries from the outermost in. A recursion is named once. */
  stacks: number[][] = [];
  /** At the start of each sample, what `runningPartOf` gives. */
  parts: number[] = [];
  /** The `segmentBits` of the processes that got a turn within each sample, however short. */
  turns: number[] = [];

  /** Notes the stack and the running part, if a sample starts at the machine's step. */
  sampleStart(machine: Machine, calls: CallStack): void {
    const step = machine.steps;
    if (step % this.stepsPerSample !== 0) return;
    this.parts[step / this.stepsPerSample] = runningPartOf(machine);
    const entries: number[] = [];
    const levels = Math.min(calls.recordedDepth, MOST_CALLS);
    for (let level = 0; level < levels && entries.length < MOST_PROCEDURES; level++) {
      const entry = calls.entryAt(level);
      if (!entries.includes(entry)) entries.push(entry);
    }
    this.stacks[step / this.stepsPerSample] = entries;
  }

  /** Notes a stretch that starts at `step` and stays within one sample. */
  record(step: number, peakDepth: number, turns: number): void {
    const index = Math.floor(step / this.stepsPerSample);
    this.samples[index] = Math.max(this.samples[index] ?? 0, peakDepth);
    this.turns[index] = (this.turns[index] ?? 0) | turns;
    if (this.samples.length > MOST_SAMPLES) this.coarsen();
  }

  dropFrom(step: number): void {
    this.turns.length =
      this.parts.length =
      this.stacks.length =
      this.samples.length =
        Math.ceil(step / this.stepsPerSample);
  }

  private coarsen(): void {
    const fine = this.samples;
    this.samples = Array.from({ length: Math.ceil(fine.length / 2) }, (_, index) =>
      Math.max(fine[2 * index], fine[2 * index + 1] ?? 0),
    );
    this.stacks = this.stacks.filter((_, index) => index % 2 === 0);
    this.parts = this.parts.filter((_, index) => index % 2 === 0);
    this.turns = this.samples.map((_, index) => this.turns[2 * index] | this.turns[2 * index + 1]);
    this.stepsPerSample *= 2;
  }
}
