import type { Harness } from './harness';
import { RunFailed } from './run-log';
import type { RunSetup } from './run-log';

/** A word or a register that does not hold what it should. */
export type WrongValue =
  | { kind: 'word'; byteAddress: number; expected: number }
  | { kind: 'register'; register: number; expected: number };

/** A claim of a test that does not hold. */
export interface Mismatch {
  message: string;
  /** By default, `wrong-result`. */
  code?: string;
  remedy?: string;
  /** As they are shown. */
  expected?: string;
  actual?: string;
  /** Where the wrong values are, so that the instruction which made one can be blamed. */
  wrong?: WrongValue[];
  /** The guilty instruction, if an observer has seen it. */
  step?: number;
}

/** Plays one run of a test on a harness, from `start` on, and the same way each time. It lets `RunFailed` pass. */
export type Scenario = (harness: Harness) => Mismatch | undefined;

/** `stopped`: the harness ended the run, and its log says why. */
export function play(
  harness: Harness,
  scenario: Scenario,
  setup: RunSetup = {},
): Mismatch | 'stopped' | undefined {
  try {
    return harness.withSetup(setup, () => scenario(harness));
  } catch (thrown) {
    if (thrown instanceof RunFailed) return 'stopped';
    throw thrown;
  }
}

export function passes(harness: Harness, scenario: Scenario, setup?: RunSetup): boolean {
  return play(harness, scenario, setup) === undefined;
}
