import { join } from 'node:path';
import { findAssignment } from '../../../coursework/find-assignment';
import { startStudentFolder } from '../../../coursework/handout';
import { requiredSources } from '../../../submission/rules';
import { files } from '../files';

export function createProject(folder: string, options: { assignment?: string }): void {
  const found = findAssignment(files, options.assignment, folder);
  const { written, kept } = startStudentFolder(files, found, folder);
  for (const name of written) console.log(join(folder, name));
  for (const name of kept) console.error(`${join(folder, name)} is already there, and was left as it is.`);
  console.error(
    `Write your solution in ${requiredSources(found.assignment).join(', ')}. To open it: betalab "${folder}"`,
  );
}
