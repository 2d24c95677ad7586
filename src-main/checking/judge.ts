import type { Assembly } from '../beta/assembler/assemble';
import type { Program } from '../beta/program';
import type { Finding, Outcome } from './verdict';

/** A student's texts by name: the files to hand in, and whatever they include. */
export type StudentFiles = Record<string, string>;

/** A student's files, assembled with the assignment's own copies of the given ones. */
export interface Build {
  assembly: Assembly;
  /** Undefined if any finding is an error. */
  program: Program | undefined;
  /** Those that were read. */
  files: StudentFiles;
  findings: Finding[];
}

export interface CheckOptions {
  runs?: number;
  /** The first run's seed. */
  seed?: number;
  /** Asked between runs. Once it says yes, the check ends early, and its outcome means nothing. */
  isCancelled?: () => boolean;
}

/**
 * Runs a solution, judges the runs, and explains those that fail. The outcome lists every test even if the build
 * has no program, and its findings include the build's.
 */
export type Judge = (build: Build, options: CheckOptions) => Outcome;
