import manifest from '../../assets/assignments/maze/assignment.yaml?raw';
import statement from '../../assets/assignments/maze/statement.md?raw';
import { MANIFEST_FILE, STATEMENT_FILE } from '../assignment/assignment';
import type { Assignment } from '../assignment/assignment';
import { assignmentOrRefuse } from '../assignment/read';
import { STARTER_FILES } from '../grading/assignment-files';

let assignment: Assignment | undefined;

/** The shipped maze assignment, without its `private/`. */
export function mazeAssignment(): Assignment {
  const texts = Object.entries({ ...STARTER_FILES, [MANIFEST_FILE]: manifest, [STATEMENT_FILE]: statement });
  return (assignment ??= assignmentOrRefuse(
    new Map(texts.map(([name, text]) => [name, new TextEncoder().encode(text)])),
  ));
}
