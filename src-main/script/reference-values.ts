import { Refusal } from '../base/refusal';
import { StepFailed } from './mismatch';
import { itemsOf } from './values';
import type { Value } from './values';

/** What the reference gave in one run: for each place in the steps that asks, its values in order. Plain data. */
export type ReferenceRun = Record<string, (number | number[])[]>;

/** Carries values from a run of the reference to a run of another program through the same steps. */
export class ReferenceValues {
  readonly isRecording: boolean;
  readonly run: ReferenceRun;
  private readonly taken = new Map<string, number>();

  /** Without a run to replay, it records one. */
  constructor(run?: ReferenceRun) {
    this.isRecording = run === undefined;
    this.run = run ?? {};
  }

  /** The reference's value at this place. `evaluate` is called only while the reference itself runs. */
  valueAt(key: string, evaluate: () => Value): Value {
    if (this.isRecording) {
      const value = evaluate();
      (this.run[key] ??= []).push(typeof value === 'number' ? value : itemsOf(value));
      return value;
    }
    const index = this.taken.get(key) ?? 0;
    this.taken.set(key, index + 1);
    const value = this.run[key]?.[index];
    if (value === undefined)
      throw new StepFailed({
        message: 'The test has come to a step that it does not come to with the reference.',
        remedy: 'An earlier result must have differed from the reference’s.',
      });
    return typeof value === 'number' ? value : { items: value };
  }
}

export const NO_REFERENCE =
  'This step needs the reference solution, and there is none. Put it into private/, or ask for a hand-out that has its handout.json.';

export function needed(reference: ReferenceValues | undefined): ReferenceValues {
  if (reference) return reference;
  throw new Refusal(NO_REFERENCE);
}
