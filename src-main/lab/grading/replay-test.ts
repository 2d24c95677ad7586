// Plays a test's first run on a worker thread, for the debugger to repeat.
import type { Assignment } from '../../assignment/assignment';
import { readerOf } from '../../checking/build';
import type { StudentFiles } from '../../checking/build';
import { replayOfTest } from '../../checking/tests/replay-of-test';
import type { Replay } from '../../checking/verdict';

export function run({
  assignment,
  files,
  test,
}: {
  assignment: Assignment;
  files: StudentFiles;
  test: string;
}): Replay | undefined {
  const written = assignment.tests.find(({ name }) => name === test);
  return written && replayOfTest(assignment, readerOf(files), written);
}
