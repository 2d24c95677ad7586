import type { Assignment } from '../assignment/assignment';
import type { ReadSource } from '../beta/assembler/assemble';
import type { CheckOptions, Judge } from '../checking/judge';
import { runTests } from '../checking/tests/run-tests';
import type { Outcome } from '../checking/verdict';
import { mazeJudge } from '../maze/judge/judge';

/** By the names that a manifest's `judge` may give. */
const BUILT_IN_JUDGES: Record<NonNullable<Assignment['judge']>, Judge> = { maze: mazeJudge };

/** Checks the files that `readStudentFile` gives. Every check of any assignment starts here. */
export function checkSolution(
  assignment: Assignment,
  readStudentFile: ReadSource,
  options: CheckOptions = {},
): Outcome {
  const judge = assignment.judge ? BUILT_IN_JUDGES[assignment.judge] : runTests;
  return judge(assignment, readStudentFile, options);
}
