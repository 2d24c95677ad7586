import type { Mismatch } from '../script/mismatch';
import type { Harness } from './harness';
import { RunFailed } from './run-log';
import type { RunSetup } from './run-log';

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
