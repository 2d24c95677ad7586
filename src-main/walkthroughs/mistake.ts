import { isRefusal } from '../base/refusal';
import { StepFailed } from '../script/mismatch';

/** Something wrong in a walkthrough's file. Lines count from 1. */
export interface WalkthroughMistake {
  line: number;
  message: string;
}

/** Something that was read from one line of the file. */
export type Located<Thing> = Thing & { line: number };

/** A refusal or a failure while reading or acting out a line is that line's mistake. Any other error is ours, and is thrown on. */
export function mistakeOn(line: number, error: unknown): WalkthroughMistake {
  if (error instanceof StepFailed) {
    const { message, remedy } = error.mismatch;
    return { line, message: remedy ? `${message} ${remedy}` : message };
  }
  if (!isRefusal(error)) throw error;
  return { line, message: error.message };
}
