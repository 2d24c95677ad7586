const GOLDEN_RATIO = 0x9e3779b9;

/** Mixes the bits of a word, one to one. */
export function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  word = Math.imul(word ^ (word >>> 15), 0x735a2d97);
  return word ^ (word >>> 15);
}

/** A seeded stream of random numbers, the same on every machine. */
export class Random {
  // A typed array, because some engines box a field that holds a full 32-bit word.
  private readonly counter = new Int32Array(1);

  constructor(seed: number) {
    this.counter[0] = scramble(seed | 0);
  }

  /** 32 random bits, signed. */
  word(): number {
    const count = (this.counter[0] + (GOLDEN_RATIO | 0)) | 0;
    this.counter[0] = count;
    return scramble(count);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return (this.word() >>> 0) / 2 ** 32;
  }

  below(count: number): number {
    return (this.fraction() * count) | 0;
  }

  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)];
  }

  shuffle<Item>(items: { length: number; [index: number]: Item }): void {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
  }
}
