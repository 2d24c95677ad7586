// An assignment's files, from a folder, a ZIP or texts.
import { join } from 'pathe';
import {
  HANDOUT_FILE,
  HIDDEN_TESTS_FILE,
  isSource,
  MANIFEST_FILE,
  STATEMENT_FILE,
} from '../assignment/assignment';
import type { AssignmentFolder } from '../assignment/assignment';
import { ASSIGNMENT_LIMITS } from '../assignment/limits';
import { isReport, MARKING_FILE_ENDING, REPORTS } from '../classroom/reports/names';
import type { Files } from '../platform/files';
import { RECORD_NAME } from '../workspace/authorship';
import { readTree } from '../workspace/folder-tree';
import { findName, storedName } from '../workspace/names';

const SET_NAMES = [MANIFEST_FILE, STATEMENT_FILE, HANDOUT_FILE, HIDDEN_TESTS_FILE];

/** A file with a set name is found whatever its case. */
export function withSetNames(entries: Iterable<[path: string, bytes: Uint8Array]>): AssignmentFolder {
  return new Map([...entries].map(([path, bytes]) => [findName(SET_NAMES, path) ?? path, bytes]));
}

export function folderOfTexts(texts: [path: string, text: string][]): AssignmentFolder {
  return withSetNames(texts.map(([path, text]) => [path, new TextEncoder().encode(text)]));
}

/** Whether a check may need a file. The others, such as reports and pictures, are only handed out. */
export function mattersToCheck(path: string): boolean {
  return isSource(path) || findName(SET_NAMES, path) !== undefined;
}

export function hasManifest(files: Files, folder: string): boolean {
  return storedName(files, folder, MANIFEST_FILE) !== undefined;
}

/**
 * Leaves out what only happens to lie in the folder: ZIPs, spreadsheets, other assignments' folders, those that we wrote,
 * and a class's marks and reports.
 */
export function readAssignmentFolder(
  files: Files,
  folder: string,
  isWanted: (path: string) => boolean,
): AssignmentFolder {
  const hasReports = files.stat(join(folder, REPORTS.json)) !== undefined;
  const isAboutClass = (path: string): boolean =>
    hasReports ? isReport(path) : path.endsWith(MARKING_FILE_ENDING);
  const isOwn = (path: string): boolean =>
    path.endsWith('/')
      ? !hasManifest(files, join(folder, path)) && !files.stat(join(folder, path, RECORD_NAME))
      : !/\.(zip|csv|xlsx?|ods)$/i.test(path) && !isAboutClass(path) && isWanted(path);
  return withSetNames(readTree(files, folder, ASSIGNMENT_LIMITS, isOwn));
}
