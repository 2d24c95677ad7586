/** `java.util.Random`, so that a seed gives the same numbers here as in BSim. */
export class JavaRandom {
  /** The 48 bits of state: the top 32, then the low 16. */
  readonly state = new Int32Array(2);

  constructor(seed: number) {
    this.setSeed(seed);
  }

  /** Takes the seed as a signed 32-bit word, and extends its sign. */
  setSeed(seed: number): void {
    this.state[0] = (seed >> 16) ^ 0x5deec;
    this.state[1] = (seed ^ 0xe66d) & 0xffff;
  }

  /** state = state × 0x5DEECE66D + 11, in two parts so that every product is exact. */
  nextInt(): number {
    const { state } = this;
    const low = (Math.imul(state[1], 0xe66d) + 11) | 0;
    const high = (Math.imul(state[0], 0xdeece66d) + Math.imul(state[1], 0x5deec) + (low >>> 16)) | 0;
    state[0] = high;
    state[1] = low & 0xffff;
    return high;
  }

  /** `nextInt(bound)`, for a bound that is a power of two. */
  nextBelow(bound: number): number {
    return Math.floor(((this.nextInt() >>> 1) * bound) / 2 ** 31);
  }
}
