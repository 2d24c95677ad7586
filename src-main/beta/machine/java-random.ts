/** The generator's step is `state × MULTIPLIER + INCREMENT`, on 48 bits. */
export const MULTIPLIER = 0x5deece66d;
export const INCREMENT = 11;
/** The 48 bits lie at the top of a little-endian 64-bit word, so that one machine multiplication steps them. */
export const UNUSED_BITS = 16;

/** `java.util.Random`, so that a seed gives the same numbers here as in BSim. */
export class JavaRandom {
  constructor(
    seed: number,
    readonly state: Int32Array = new Int32Array(2),
  ) {
    this.setSeed(seed);
  }

  /** Takes the seed as a signed 32-bit word, and extends its sign. */
  setSeed(seed: number): void {
    this.state[0] = (seed ^ 0xe66d) << UNUSED_BITS;
    this.state[1] = (seed >> 16) ^ 0x5deec;
  }

  /** Multiplies in two parts, so that every product is exact. */
  nextInt(): number {
    const { state } = this;
    const oldLow = state[0] >>> UNUSED_BITS;
    const low = (Math.imul(oldLow, 0xe66d) + INCREMENT) | 0;
    const high = (Math.imul(state[1], 0xdeece66d) + Math.imul(oldLow, 0x5deec) + (low >>> 16)) | 0;
    state[0] = low << UNUSED_BITS;
    state[1] = high;
    return high;
  }

  /** `nextInt(bound)`, for a bound that is a power of two. */
  nextBelow(bound: number): number {
    return Math.floor(((this.nextInt() >>> 1) * bound) / 2 ** 31);
  }
}
