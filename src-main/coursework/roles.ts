import { isSource } from '../assignment/assignment';
import type { Assignment } from '../assignment/assignment';
import { MAIN_FILE, STARTER_FILES, STUDENT_FILE } from '../grading/assignment-files';
import { MAZE_PROCEDURE } from '../maze/procedure';
import type { FileRoles } from '../workspace/file-roles';
import { findName } from '../workspace/names';
import type { Sources } from '../workspace/sources';

export function rolesOf({
  main,
  handIn,
  given,
  simulator,
  judge,
}: Pick<Assignment, 'main' | 'handIn' | 'given' | 'simulator' | 'judge'>): FileRoles {
  const requiredLabels = judge === 'maze' ? [MAZE_PROCEDURE] : [];
  return { main, handIn: handIn.filter(isSource), given, simulator, requiredLabels };
}

/** Without a manifest, a project that has the maze's file to hand in is taken for the maze. */
export function rolesWithoutManifest(sources: Sources): FileRoles | undefined {
  if (!findName(sources.list(), STUDENT_FILE)) return undefined;
  const given = { [MAIN_FILE]: STARTER_FILES[MAIN_FILE] };
  return rolesOf({ main: MAIN_FILE, handIn: [STUDENT_FILE], given, simulator: 'course', judge: 'maze' });
}
