import type { Assignment } from '../../assignment/assignment';
import { readerOf } from '../../checking/build';
import type { StudentFiles } from '../../checking/build';
import type { Outcome } from '../../checking/verdict';
import { checkSolution } from '../../coursework/check-solution';

interface CheckRequest {
  assignment: Assignment;
  files: StudentFiles;
  /** Shared memory. Setting it ends the check but, unlike an abort, keeps the thread and its warm code. */
  cancelled?: Int32Array;
}

export function run({ assignment, files, cancelled }: CheckRequest): Outcome {
  return checkSolution(assignment, readerOf(files), {
    isCancelled: cancelled && (() => Atomics.load(cancelled, 0) !== 0),
  });
}
