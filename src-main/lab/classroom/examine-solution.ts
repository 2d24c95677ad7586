import type { Assignment } from '../../assignment/assignment';
import type { StudentFiles } from '../../checking/build';
import { examine, type ExaminedSolution } from '../../classroom/examine';
import { checkSolution } from '../../coursework/check-solution';

export function run({
  assignment,
  files,
}: {
  assignment: Assignment;
  files: StudentFiles;
}): ExaminedSolution {
  return examine(assignment, files, checkSolution);
}
