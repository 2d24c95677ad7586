import { MAIN_FILE, STARTER_FILES, STUDENT_FILE } from '../grading/assignment-files';
import type { Files } from '../platform/files';
import { findName } from '../workspace/names';
import type { Origin } from '../workspace/origin';
import { Sources } from '../workspace/sources';

/** A project's sources, with the roles that its assignment gives them. */
export function openSources(files: Files, origin: Origin): Sources {
  const sources = new Sources(origin, files);
  if (findName(sources.list(), STUDENT_FILE))
    sources.roles = {
      main: MAIN_FILE,
      handIn: [STUDENT_FILE],
      given: { [MAIN_FILE]: STARTER_FILES[MAIN_FILE] },
    };
  return sources;
}
