import { lstatSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { BUNDLED_LIBRARY, LIBRARY_NAME } from '../beta/assembler/assemble';
import { STARTER_FILES } from '../grading/assignment-files';
import { writeAtomically } from './atomic-write';
import { orRefuse } from './files';

/** Writes those of the assignment's starter files that `folder` lacks. With `beta.uasm`, they run in BSim too. */
export function writeStarterFiles(folder: string): { written: string[]; kept: string[] } {
  orRefuse('create', folder, () => mkdirSync(folder, { recursive: true }));
  const result = { written: [] as string[], kept: [] as string[] };
  for (const [name, text] of Object.entries({ ...STARTER_FILES, [LIBRARY_NAME]: BUNDLED_LIBRARY })) {
    const path = join(folder, name);
    const exists = orRefuse('write', path, () => lstatSync(path, { throwIfNoEntry: false })) !== undefined;
    if (!exists) writeAtomically(path, text);
    result[exists ? 'kept' : 'written'].push(name);
  }
  return result;
}
