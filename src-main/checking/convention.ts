// The calling convention: a procedure leaves every register but R0 as it found it, and assumes nothing of them.
import { XP } from '../beta/architecture';

/** R1 to R26, and XP: all that a procedure must preserve, but for SP and BP. */
export const PRESERVED_REGISTERS = [...Array.from({ length: 26 }, (_, index) => index + 1), XP];

/**
 * What the checker puts into a register before a call, to see whether it comes back and whether it is read.
 * It is no count or address, and easy to spot in the Registers pane.
 */
export const sentinelOf = (register: number): number => 0x5afe0000 + register;

/** An assignment's exceptions to the convention. */
export interface Exemptions {
  /** Registers that calls may change. */
  globals?: number[];
  /** The labels of procedures that may change any. */
  exempt?: string[];
}

/** A return that went elsewhere than to its call, or left registers changed. */
export interface OddReturn {
  step: number;
  /** The word index of the procedure. */
  entry: number;
  isToCaller: boolean;
  changedRegisters: number[];
}

/** The procedure that the checker called came back with registers changed, to the checker or to itself. */
export type ConventionBreach = Pick<OddReturn, 'step' | 'entry' | 'changedRegisters'>;

/**
 * The first breach by one procedure: how it calls its own helpers is its own affair. After a return to some other
 * place, which calls that are linked by hand make too, there is no telling which call is which.
 */
export function firstBreach(oddReturns: OddReturn[], procedure: number): ConventionBreach | undefined {
  const first = oddReturns.find(({ entry, isToCaller }) => entry === procedure || !isToCaller);
  return first?.isToCaller ? first : undefined;
}
