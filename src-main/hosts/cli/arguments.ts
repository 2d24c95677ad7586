import { InvalidArgumentError, Option } from 'commander';
import { PROFILE_IDS } from '../../beta/profiles';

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

export const ASSIGNMENT_FORMS = "a folder, a hand-out's ZIP, or the name of one that comes with Beta Lab";

/** Its value is for `findAssignment`. */
export function assignmentOption(fallback: string): Option {
  return new Option('-a, --assignment <assignment>', `${ASSIGNMENT_FORMS} (default: ${fallback})`);
}

export function simulatorOption(): Option {
  return new Option(
    '--simulator <name>',
    'whose dialect and machine to use (default: told from the files)',
  ).choices(PROFILE_IDS);
}
