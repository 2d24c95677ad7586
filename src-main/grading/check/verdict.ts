import type { Diagnostic } from '../../beta/diagnostic';
import { grouped } from '../../base/grouped';

export type ErrorCode =
  | 'assembly'
  | 'fault'
  | 'no-return'
  | 'cycle'
  | 'unreachable'
  | 'outer-wall'
  | 'damaged-wall'
  | 'visited'
  | 'stray-write'
  | 'register-clobbered'
  | 'stack-imbalance'
  | 'not-random'
  | 'not-recursive';

/** A diagnostic, and the run that shows it. The three are null for what is found without running. */
export interface Finding extends Diagnostic {
  seed: number | null;
  startCell: number | null;
  /** Instructions completed before the guilty one. */
  step: number | null;
  /** Names a well-known mistake, such as `swapped-directions`. */
  cause?: string;
  /** The cells that it is about. */
  cells?: number[];
}

export interface Metrics {
  /** The mean over the runs. */
  instructions: number;
  /** The most of any run, in bytes and in calls. */
  peakStackBytes: number;
  peakCallDepth: number;
  /** How many of R0 to R26 and XP the solution names. */
  registersUsed: number;
  /** The solution's instructions and data. */
  codeBytes: number;
}

export interface Verdict {
  /** No finding is an error. */
  passed: boolean;
  runs: number;
  failedRuns: number;
  /** Errors first, and the root cause first of all. */
  findings: Finding[];
  /** Null for a solution that does not assemble. */
  metrics: Metrics | null;
}

/** A verdict, with what the window and the reports need besides. */
export interface Outcome {
  verdict: Verdict;
  /** The maze's bytes at the end of the run that the first error names, or else of the first run. */
  maze: Uint8Array | null;
  /** The registers that held sentinels, which a replay must set likewise. */
  sentinels: Sentinels | null;
}

/** Values that the checker puts into registers just before `main.asm` calls the solution. */
export interface Sentinels {
  step: number;
  registers: { register: number; value: number }[];
}

export function withoutRun(diagnostic: Diagnostic): Finding {
  return { ...diagnostic, seed: null, startCell: null, step: null };
}

/** "1 cell", "2 cells". */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}
