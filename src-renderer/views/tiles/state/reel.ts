import type { PackedFilm } from '../../../../src-main/protocol/tiles';

/** A film that winds both ways, and its tiles at the present step. */
export class Reel {
  readonly tiles: Uint8Array;
  private readonly changes: Int32Array;
  private readonly stepEnds: Int32Array;
  private applied = 0;

  constructor({ start, changes, stepEnds }: PackedFilm) {
    // Copies, since the bytes of a message lie at any alignment.
    this.tiles = start.slice();
    this.changes = new Int32Array(changes.slice().buffer);
    this.stepEnds = new Int32Array(stepEnds.slice().buffer);
  }

  get stepCount(): number {
    return this.stepEnds.length;
  }

  /** The index of the tile that changed last. Undefined at either end of the film. */
  get cursor(): number | undefined {
    const { applied, changes } = this;
    return applied > 0 && applied < changes.length ? changes[applied - 1] >> 8 : undefined;
  }

  /** Tells `onChange` the index of each tile that changes on the way. A step past the end is the end. */
  windTo(step: number, onChange: (index: number) => void): void {
    const { tiles, changes } = this;
    const target = this.stepEnds[Math.min(step, this.stepCount) - 1] ?? 0;
    // Changes are exclusive-ors, so their order does not matter.
    for (let at = Math.min(target, this.applied); at < Math.max(target, this.applied); at++) {
      tiles[changes[at] >> 8] ^= changes[at] & 0xff;
      onChange(changes[at] >> 8);
    }
    this.applied = target;
  }
}
