import { join } from 'pathe';
import { BUNDLED_LIBRARY, LIBRARY_NAME } from '../beta/assembler/assemble';
import { STARTER_FILES } from '../grading/assignment-files';
import type { Files } from '../platform/files';

/** Writes those of the assignment's starter files that `folder` lacks. With `beta.uasm`, they run in BSim too. */
export function writeStarterFiles(files: Files, folder: string): { written: string[]; kept: string[] } {
  files.makeFolder(folder);
  const result = { written: [] as string[], kept: [] as string[] };
  for (const [name, text] of Object.entries({ ...STARTER_FILES, [LIBRARY_NAME]: BUNDLED_LIBRARY })) {
    const path = join(folder, name);
    const exists = files.stat(path) !== undefined;
    if (!exists) files.write(path, text);
    result[exists ? 'kept' : 'written'].push(name);
  }
  return result;
}
