import { isRefusal } from '../base/refusal';

/** Something wrong in a walkthrough's file. Lines count from 1. */
export interface Mistake {
  line: number;
  message: string;
}

/** Something that was read from one line of the file. */
export type Located<Thing> = Thing & { line: number };

/** A refusal while reading or acting out a line is that line's mistake. Any other error is ours, and is thrown on. */
export function mistakeOn(line: number, error: unknown): Mistake {
  if (!isRefusal(error)) throw error;
  return { line, message: error.message };
}
