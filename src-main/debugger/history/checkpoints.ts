import type { Snapshot } from '../../beta/machine/machine';

/** A state to replay from. */
export interface Checkpoint {
  snapshot: Snapshot;
  /** How many of the logged inputs it includes. */
  inputsApplied: number;
}

/** Far checkpoints are spread evenly; within this share of the run, they crowd toward the present. */
const NEAR_SHARE = 1 / 16;

const SIZES = new WeakMap<Checkpoint, number>();

function bytesOf(checkpoint: Checkpoint): number {
  const known = SIZES.get(checkpoint);
  if (known) return known;
  const { memory, calls, timing } = checkpoint.snapshot;
  const parts: unknown[] = [memory, calls?.records, ...timing.flatMap(Object.values)];
  const bytes = parts.filter(ArrayBuffer.isView).reduce((sum, { byteLength }) => sum + byteLength, 0);
  SIZES.set(checkpoint, bytes);
  return bytes;
}

/** Checkpoints in order of step, thinned out to stay under a size. The first is never thinned. */
export class Checkpoints {
  private list: Checkpoint[];
  /** The memory of the checkpoint that was dropped last, for the next to reuse. */
  private spare: Int32Array | undefined;

  constructor(
    first: Checkpoint,
    private readonly mostBytes: number,
  ) {
    this.list = [first];
  }

  get first(): Checkpoint {
    return this.list[0];
  }

  get bytes(): number {
    return this.list.reduce((sum, checkpoint) => sum + bytesOf(checkpoint), 0);
  }

  /** The latest checkpoint at or before a step. */
  latestAt(step: number): Checkpoint {
    return this.list[this.indexAt(step)];
  }

  /** Adds the checkpoint that `capture` makes of the present `step`, unless there is one. */
  ensure(step: number, capture: (spareMemory?: Int32Array) => Checkpoint): void {
    const index = this.indexAt(step);
    if (this.list[index].snapshot.steps === step) return;
    this.list.splice(index + 1, 0, capture(this.spare));
    this.spare = undefined;
    while (this.list.length > 2 && this.bytes > this.mostBytes) this.dropLeastUseful(step);
  }

  dropAfter(step: number): void {
    this.list.length = this.indexAt(step) + 1;
  }

  dropBefore(step: number): void {
    this.list = this.list.slice(this.indexAt(step));
  }

  private indexAt(step: number): number {
    return Math.max(
      0,
      this.list.findLastIndex(({ snapshot }) => snapshot.steps <= step),
    );
  }

  /** Drops the one that leaves the smallest gap, for its distance from the present. */
  private dropLeastUseful(present: number): void {
    const stepAt = (index: number): number => this.list[index].snapshot.steps;
    const last = this.list.length - 1;
    const near = (stepAt(last) - stepAt(0)) * NEAR_SHARE;
    let [victim, leastLoss] = [1, Infinity];
    for (let index = 1; index < last; index++) {
      const loss =
        (stepAt(index + 1) - stepAt(index - 1)) / Math.min(Math.abs(stepAt(index) - present), near);
      if (loss < leastLoss) [victim, leastLoss] = [index, loss];
    }
    this.spare = this.list.splice(victim, 1)[0].snapshot.memory;
  }
}
