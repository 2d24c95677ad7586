// How the harness makes a run, and what it notes of it.
import type { Stop } from '../beta/machine/machine';
import type { Observer } from '../beta/machine/observer';
import type { TimedInput } from '../debugger/history/inputs';
import type { ConventionBreach, OddReturn } from './convention';
import type { Guard, GuardedArray } from './guards';
import type { Trace } from './trace';

/** What may differ between two runs of the same test. */
export interface RunSetup {
  /** Leaves the free registers at zero, as a real run has them. Otherwise they get sentinels. */
  zeros?: boolean;
  /** A breach is logged, but the run goes on. */
  ignoresConvention?: boolean;
  /** Lowers the budget of each call. */
  stepLimit?: number;
  /** Watches the run, or meddles with it to test a theory about its failure. */
  experiment?: Observer;
  trace?: Trace;
}

/** `return`: all went as asked. `restart`: execution came back to the start of the program. */
export type Ending = 'return' | 'restart' | 'trap' | Exclude<Stop, 'paused'>;

export interface RunLog {
  seed: number;
  inputs: TimedInput[];
  steps: number;
  peakDepth: number;
  /** What the machine was last set to do, from which step. A call has the word index of its procedure. */
  activity: { step: number; budget: number; entry?: number };
  /** How that ended. */
  ending: Ending;
  /** The latest call that the harness made. */
  call: { step: number; entry: number } | undefined;
  sentinelRegisters: number[];
  /** The first at each return instruction, in order. */
  oddReturns: OddReturn[];
  breach: ConventionBreach | undefined;
  arrays: GuardedArray[];
  guards: Guard[];
  changedGuard: Guard | undefined;
}

export function emptyLog(seed: number): RunLog {
  return {
    seed,
    inputs: [],
    steps: 0,
    peakDepth: 0,
    activity: { step: 0, budget: 0 },
    ending: 'return',
    call: undefined,
    sentinelRegisters: [],
    oddReturns: [],
    breach: undefined,
    arrays: [],
    guards: [],
    changedGuard: undefined,
  };
}

/** Ends a run that can't go on, and whose log says why. It is no `Error`, as thousands may be thrown in a check. */
export class RunFailed {
  readonly name = 'RunFailed';
}
