// The assignments that come with Beta Lab. The bundle has them as hand-outs: without `private/`.
import type { Assignment, AssignmentFolder } from '../assignment/assignment';
import { assignmentOrRefuse } from '../assignment/read';
import { folderOfTexts } from './assignment-folder';
import { USUAL_ASSIGNMENT } from './usual-assignment';

const TEXTS = import.meta.glob<string>(['../../assets/assignments/*/**/*', '!**/private/**'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
const FILES = Object.entries(TEXTS).map(([path, text]) => {
  const [name, ...rest] = path.split('/assets/assignments/')[1].split('/');
  return { name, path: rest.join('/'), text };
});

/** The usual one first. */
export const SHIPPED_NAMES: readonly string[] = [
  ...new Set([USUAL_ASSIGNMENT, ...FILES.map(({ name }) => name)]),
];

const assignments = new Map<string, Assignment>();

export function shippedFolder(name: string): AssignmentFolder {
  return folderOfTexts(FILES.filter((file) => file.name === name).map(({ path, text }) => [path, text]));
}

export function shippedAssignment(name: string): Assignment {
  const assignment = assignments.get(name) ?? assignmentOrRefuse(shippedFolder(name));
  assignments.set(name, assignment);
  return assignment;
}
