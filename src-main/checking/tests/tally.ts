import { MEMORY_WORDS } from '../../beta/architecture';
import type { Metrics } from '../verdict';
import type { TestBench } from './test-bench';

/** So many zeros in a row are taken to lie past all that was pushed. */
const UNTOUCHED_WORDS = 64;

/** Adds up what the runs of a check took. */
export class Tally {
  runs = 0;
  failedRuns = 0;
  private instructions = 0;
  private peakStackBytes = 0;
  private peakCallDepth = 0;

  get metrics(): Pick<Metrics, 'instructions' | 'peakStackBytes' | 'peakCallDepth'> {
    const { instructions, runs, peakStackBytes, peakCallDepth } = this;
    return { instructions: Math.round(instructions / Math.max(1, runs)), peakStackBytes, peakCallDepth };
  }

  /** Takes in the bench's latest run. Its stack is measured by what is left on it, as watching it would be slow. */
  add({ harness: { log, machine }, interpreter: { stackAddress = 0 } }: TestBench): void {
    this.runs++;
    this.instructions += log.steps;
    this.peakCallDepth = Math.max(this.peakCallDepth, log.peakDepth);
    let top = (stackAddress + this.peakStackBytes) / 4;
    for (let word = top; word < Math.min(top + UNTOUCHED_WORDS, MEMORY_WORDS); word++)
      if (machine.memory[word] !== 0) top = word + 1;
    this.peakStackBytes = 4 * top - stackAddress;
  }
}
