import { basename, dirname } from 'pathe';
import { MANIFEST_FILE } from '../assignment/assignment';
import type { Assignment, AssignmentFolder } from '../assignment/assignment';
import { ASSIGNMENT_LIMITS as LIMITS } from '../assignment/limits';
import { readAssignment } from '../assignment/read';
import { Refusal } from '../base/refusal';
import type { Files } from '../platform/files';
import { isZipName } from '../submission/zip';
import { isSameName } from '../workspace/names';
import { hasManifest, mattersToCheck, readAssignmentFolder, withSetNames } from './assignment-folder';
import { SHIPPED_NAMES, shippedAssignment, shippedFolder } from './shipped';
import { USUAL_ASSIGNMENT } from './usual-assignment';
import { readZipTree } from './zip-folder';

export interface FoundAssignment {
  assignment: Assignment;
  /** The folder or the ZIP. Undefined for one that comes with Beta Lab. */
  path?: string;
  /** All of its files, also those that no check needs. */
  readAll(): AssignmentFolder;
}

/**
 * `named` is a folder, a hand-out's ZIP, or the name of a shipped assignment. Without it, this finds the assignment
 * of the folder `near` if that has one, and else the maze. Refuses one with mistakes, and tells each with its line.
 */
export function findAssignment(files: Files, named: string | undefined, near?: string): FoundAssignment {
  if (named === undefined) {
    return near !== undefined && hasManifest(files, near) ? inFolder(files, near) : shipped(USUAL_ASSIGNMENT);
  }
  const kind = files.stat(named)?.kind;
  if (kind === 'folder' && hasManifest(files, named)) return inFolder(files, named);
  if (kind === 'file' && isSameName(basename(named), MANIFEST_FILE)) return inFolder(files, dirname(named));
  if (kind === 'file' && isZipName(named)) return inZip(files, named);
  if (SHIPPED_NAMES.includes(named)) return shipped(named);
  const problem = kind === 'folder' ? `${named} has no ${MANIFEST_FILE}` : `${named} is no assignment`;
  throw new Refusal(
    `${problem}. Give a folder with one, a hand-out's ZIP, or one of these names: ${SHIPPED_NAMES.join(', ')}.`,
  );
}

function shipped(name: string): FoundAssignment {
  return { assignment: shippedAssignment(name), readAll: () => shippedFolder(name) };
}

function inFolder(files: Files, path: string): FoundAssignment {
  const assignment = assignmentIn(path, readAssignmentFolder(files, path, mattersToCheck));
  return { assignment, path, readAll: () => readAssignmentFolder(files, path, () => true) };
}

function inZip(files: Files, path: string): FoundAssignment {
  const contents = withSetNames(readZipTree(files, path, LIMITS));
  if (!contents.has(MANIFEST_FILE))
    throw new Refusal(`${path} is no hand-out: it holds no ${MANIFEST_FILE}.`);
  return { assignment: assignmentIn(path, contents), path, readAll: () => contents };
}

/** Refuses with each mistake as `folder/file:line:`, which editors link. */
function assignmentIn(path: string, contents: AssignmentFolder): Assignment {
  const { assignment, mistakes } = readAssignment(contents);
  if (assignment) return assignment;
  const lines = mistakes.map(
    ({ file, line, message, remedy }) =>
      `${path.replace(/[\\/]$/, '')}/${file}:${line}: ${message}${remedy ? `\n  ${remedy}` : ''}`,
  );
  throw new Refusal(
    [`The assignment has ${mistakes.length > 1 ? 'mistakes' : 'a mistake'}.`, ...lines].join('\n'),
  );
}
