import type { Place } from '../../beta/diagnostic';
import type { Machine } from '../../beta/machine/machine';
import type { Observer } from '../../beta/machine/observer';
import type { DebugExtension } from '../extension';
import type { StopExplanation } from '../stops';
import type { CheckCode } from './catalogue';

/** By default, a report is about the instruction that is about to run. */
export type CheckReport = StopExplanation & { place?: Place; step?: number };

export interface CheckContext {
  machine: Machine;
  extension?: DebugExtension;
  isOn(code: CheckCode): boolean;
  /**
   * Notes a finding, and says whether to pause for it. Each instruction is reported once for each check,
   * so `explain` is not called again when a loop or a recursion repeats the mistake.
   */
  report(code: CheckCode, explain: () => CheckReport): boolean;
}

/** Makes the observer for one or more checks, or none if they are off or don't apply to the program. */
export type Check = (context: CheckContext) => Observer | undefined;
