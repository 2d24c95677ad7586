import { join } from 'node:path';
import { STUDENT_FILE } from '../../../grading/assignment-files';
import { writeStarterFiles } from '../../../coursework/starter';
import { files } from '../files';

export function createProject(folder: string): void {
  const { written, kept } = writeStarterFiles(files, folder);
  for (const name of written) console.log(join(folder, name));
  for (const name of kept) console.error(`${join(folder, name)} is already there, and was left as it is.`);
  console.error(`Write your procedure in ${STUDENT_FILE}. To open it: betalab "${folder}"`);
}
