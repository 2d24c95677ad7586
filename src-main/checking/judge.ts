import type { Assignment } from '../assignment/assignment';
import type { ReadSource } from '../beta/assembler/assemble';
import type { Build } from './build';
import type { Outcome } from './verdict';

export interface CheckOptions {
  runs?: number;
  /** The first run's seed. */
  seed?: number;
  /** The check may end at the first failure, and explain nothing. Only the verdict's `passed` then has a meaning. */
  onlyWhetherPassed?: boolean;
  /** Asked between runs. Once it says yes, the check ends early, and its outcome means nothing. */
  isCancelled?: () => boolean;
  /** Gets the solution as it was assembled, which saves assembling it again. */
  onBuilt?: (build: Build) => void;
}

/**
 * Builds a solution, runs it on a `Harness`, judges the runs, and explains those that fail. The verdict lists every
 * test of the assignment, even for a solution that does not assemble.
 */
export type Judge = (assignment: Assignment, readStudentFile: ReadSource, options: CheckOptions) => Outcome;
