import { readerOf } from '../../grading/check/build';
import type { StudentFiles } from '../../grading/check/build';
import { checkSolution } from '../../grading/check/check';
import type { Outcome } from '../../grading/check/verdict';

/** `cancelled` is shared memory. Setting it ends the check but, unlike an abort, keeps the thread and its warm code. */
export function run({ files, cancelled }: { files: StudentFiles; cancelled?: Int32Array }): Outcome {
  return checkSolution(readerOf(files), {
    isCancelled: cancelled && (() => Atomics.load(cancelled, 0) !== 0),
  });
}
