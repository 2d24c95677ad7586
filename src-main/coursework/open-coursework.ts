import { dirname, join } from 'pathe';
import { MANIFEST_FILE } from '../assignment/assignment';
import type { Assignment } from '../assignment/assignment';
import { unlessRefused } from '../base/refusal';
import type { Diagnostic } from '../beta/diagnostic';
import { STUDENT_FILE } from '../grading/assignment-files';
import type { Files } from '../platform/files';
import { locateProject } from '../workspace/main-file';
import { storedName } from '../workspace/names';
import { kindAt } from '../workspace/read-text';
import { Sources } from '../workspace/sources';

export interface OpenedCoursework {
  mainFile: string;
  sources: Sources;
  assignment?: Assignment;
  /** In the assignment's own files. */
  mistakes?: Diagnostic[];
}

/** Opens a path as the window would. The code that reads assignments is loaded only if there may be one. */
export async function openCoursework(files: Files, path: string): Promise<OpenedCoursework> {
  const folder = kindAt(files, path) === 'folder' ? path : dirname(path);
  const mayHaveOne =
    [MANIFEST_FILE, STUDENT_FILE].some((name) => storedName(files, folder, name)) ||
    unlessRefused(() => files.stat(join(folder, '..', MANIFEST_FILE)));
  if (!mayHaveOne) return locateProject(files, path, (origin) => ({ sources: new Sources(origin, files) }));
  const { Coursework } = await import('./coursework');
  return locateProject(files, path, (origin) => new Coursework(files, origin));
}
