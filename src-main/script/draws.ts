import type { Draw } from './scope';

/** Scrambles a word, so that near ones give unrelated results. It is MurmurHash3's last step. */
export function scramble(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

/** Hand-outs hold values that follow from these numbers, so the same seed must give the same ones for good. */
export function seededDraws(seed: number): Draw {
  let state = scramble(seed);
  return (low, high) => {
    state = (state + 0x9e3779b9) | 0;
    return low + Math.floor((scramble(state) / 2 ** 32) * (high - low + 1));
  };
}
