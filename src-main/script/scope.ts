import { Refusal } from '../base/refusal';
import type { Machine } from '../beta/machine/machine';
import type { PipelineMode } from '../beta/timing/pipeline';
import type { DataViewDeclaration } from '../data-views/declaration';
import type { GlobalRegister } from '../debugger/extension';
import type { Delays } from './pipelines';
import type { CallWatch } from './call-watch';
import { MOST_WORK } from './limits';
import type { ReferenceValues } from './reference-values';
import type { Value } from './values';

/** Gives a number from `low` to `high`, both included. */
export type Draw = (low: number, high: number) => number;

/** What an assignment adds to the names of a program. */
export interface Declarations {
  globals: GlobalRegister[];
  records: Record<string, string[]>;
  views?: DataViewDeclaration[];
}

/** Counts the work of the steps themselves, so that an endless loop among them is refused. */
export class WorkMeter {
  work = 0;

  get isSpent(): boolean {
    return this.work > MOST_WORK;
  }

  spend(work: number): void {
    this.work += work;
    if (this.isSpent)
      throw new Refusal(
        'The steps go on for too long. Look for an endless loop among them, or lower a count.',
      );
  }
}

/** All that an expression can see. */
export interface Scope {
  readonly machine: Machine;
  /** From `let`, `array` and loops. They hide the program's symbols. */
  readonly names: ReadonlyMap<string, Value>;
  readonly declarations: Declarations;
  readonly meter: WorkMeter;
  readonly draw: Draw;
  readonly reference?: ReferenceValues;
  /** Tells a step from the others of its script. */
  readonly stepKey: string;
  /** Of the latest call or move. */
  readonly instructions: number;
  readonly delays?: Delays;
  readonly pipeline?: PipelineMode;
  readonly callWatch?: CallWatch;
  /** The name that was given to its result, which R0 still holds. */
  readonly resultName?: string;
}
