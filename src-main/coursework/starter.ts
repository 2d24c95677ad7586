import { BUNDLED_LIBRARY, LIBRARY_NAME } from '../beta/assembler/assemble';
import { STARTER_FILES } from '../grading/assignment-files';
import type { Files } from '../platform/files';
import { writeMissing } from '../workspace/outputs';

/** Writes those of the assignment's starter files that `folder` lacks. With `beta.uasm`, they run in BSim too. */
export function writeStarterFiles(files: Files, folder: string): { written: string[]; kept: string[] } {
  return writeMissing(files, folder, { ...STARTER_FILES, [LIBRARY_NAME]: BUNDLED_LIBRARY });
}
