import mazeMain from '../../assets/assignments/maze/main.asm?raw';
import { isSource } from '../assignment/assignment';
import type { Assignment } from '../assignment/assignment';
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
  const [main, solution] = ['main.asm', 'perfect_maze.asm'];
  if (!findName(sources.list(), solution)) return undefined;
  return rolesOf({
    main,
    handIn: [solution],
    given: { [main]: mazeMain },
    simulator: 'course',
    judge: 'maze',
  });
}
