import { InvalidArgumentError } from 'commander';

/** A parser for an option or argument that takes a whole number, in decimal or with `0x`. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (!Number.isInteger(value) || value < least || value > most) {
      throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
    }
    return value;
  };
}

/** Seeds are 32-bit words, written signed or unsigned. */
export const seedArgument = wholeNumber(-(2 ** 31), 2 ** 32 - 1);
