// The inputs of a test. All that differs between two of its runs is the random numbers that they draw.
import type { Test } from '../../assignment/assignment';
import { scramble, seededDraws } from '../../script/draws';
import type { Draw } from '../../script/scope';

export interface Case {
  /** Of the draws, and of the machine's RANDOM. */
  seed: number;
  /** Keeps each draw within this distance of the plainest number of its range. */
  reach?: number;
  /** Stand in for the draws, in order. Past them, each draw is the plainest. */
  choices?: number[];
  /** Once the case is known to loop without end: so many instructions of each call are enough to explain it. */
  stepLimit?: number;
}

/** How far from plain each of a test's small cases may go. */
const SMALL_REACHES = [1, 2, 3, 5, 8, 16, 32].flatMap((reach) =>
  Array<number>(reach === 1 ? 4 : 7).fill(reach),
);
const SEEDS = 1_000_000;

/** The number of a range that is nearest to 0. */
const plainest = (low: number, high: number): number => Math.max(low, Math.min(high, 0));

export function drawsOf({ seed, reach = Infinity, choices }: Case): Draw {
  const draw = seededDraws(seed);
  let index = 0;
  return (low, high) => {
    if (choices) return Math.max(low, Math.min(high, choices[index++] ?? 0));
    const middle = plainest(low, high);
    return draw(Math.max(low, middle - reach), Math.min(high, middle + reach));
  };
}

/** It goes by the name, so that two tests with the same steps get other numbers, and moving a test changes nothing. */
export function firstSeedOf({ name, seed }: Test): number {
  return seed ?? [...name].reduce((hash, letter) => scramble(hash + letter.charCodeAt(0)), 0) % SEEDS;
}

export function casesFrom(firstSeed: number, count: number): Case[] {
  return Array.from({ length: count }, (_, index) => ({ seed: firstSeed + index }));
}

/** Tried only after a failure, to find a small input that shows it. The smallest come first. */
export function smallCasesOf(test: Test): Case[] {
  const firstSeed = firstSeedOf(test);
  return SMALL_REACHES.map((reach, index) => ({ seed: firstSeed + index, reach }));
}

export const keyOf = ({ seed, reach, choices }: Case): string => [seed, reach, choices].join(' ').trim();
