import { dirname, join } from 'pathe';
import { MANIFEST_FILE } from '../assignment/assignment';
import type { Assignment } from '../assignment/assignment';
import { unlessRefused } from '../base/refusal';
import type { Diagnostic } from '../beta/diagnostic';
import type { Files } from '../platform/files';
import { locateProject } from '../workspace/main-file';
import { storedName } from '../workspace/names';
import { kindAt } from '../workspace/read-text';
import { Sources } from '../workspace/sources';
import { rolesWithoutManifest } from './roles';

export interface OpenedCoursework {
  mainFile: string;
  sources: Sources;
  /** Only what a manifest declares. */
  assignment?: Assignment;
  /** In the assignment's own files. */
  mistakes?: Diagnostic[];
}

/** Opens a path as the window would. The code that reads manifests is loaded only if there may be one. */
export async function openCoursework(files: Files, path: string): Promise<OpenedCoursework> {
  const folder = kindAt(files, path) === 'folder' ? path : dirname(path);
  if (
    storedName(files, folder, MANIFEST_FILE) ??
    unlessRefused(() => files.stat(join(folder, '..', MANIFEST_FILE)))
  ) {
    const { Coursework } = await import('./coursework');
    return locateProject(files, path, (origin) => new Coursework(files, origin));
  }
  return locateProject(files, path, (origin) => {
    const sources = new Sources(origin, files);
    sources.roles = rolesWithoutManifest(sources);
    return { sources };
  });
}
