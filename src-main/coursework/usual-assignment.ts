// The maze, which a folder with no manifest is taken for. It stands apart so that the other shipped ones load on demand.
import { basename } from 'pathe';
import type { Assignment } from '../assignment/assignment';
import { assignmentOrRefuse } from '../assignment/read';
import { folderOfTexts } from './assignment-folder';

export const USUAL_ASSIGNMENT = 'maze';

const TEXTS = import.meta.glob<string>('../../assets/assignments/maze/*.{asm,yaml,md}', {
  query: '?raw',
  import: 'default',
  eager: true,
});
let assignment: Assignment | undefined;

export function usualAssignment(): Assignment {
  return (assignment ??= assignmentOrRefuse(
    folderOfTexts(Object.entries(TEXTS).map(([path, text]) => [basename(path), text])),
  ));
}
