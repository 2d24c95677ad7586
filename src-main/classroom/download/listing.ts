// Finds what each team has handed in, in a folder or a course platform's download, packed or not.
import { basename, join } from 'pathe';
import { grouped } from '../../base/grouped';
import { Refusal, unlessRefused } from '../../base/refusal';
import type { Files } from '../../platform/files';
import { requiredSources, type HandInRules } from '../../submission/rules';
import {
  filesOfZip,
  LEADS_OUTSIDE,
  LITTER,
  MOST_ZIP_MEGABYTES,
  type SubmittedFile,
} from '../../submission/submission';
import { readArchiveName } from '../../submission/team';
import { isZipName, listZip, sourceOfBytes, sourceOfFile } from '../../submission/zip';
import { isSameName } from '../../workspace/names';
import { isReport } from '../reports/names';
import { BLACKBOARD_PATH, readBlackboard } from './blackboard';
import { GRADESCOPE_METADATA, readGradescope } from './gradescope';
import { MOODLE_PATH, readMoodle } from './moodle';
import { readPlain } from './plain';
import { openStored, type StoredFile, type Upload } from './upload';

const MOST_FILES = 100_000;
const DEEPEST_FOLDER = 8;

export interface ClassListing {
  uploads: Upload[];
  /** What belongs to no upload. */
  skipped: StoredFile[];
}

export function listClass(files: Files, path: string, rules: HandInRules): ClassListing {
  const isFolder = files.stat(path)?.kind === 'folder';
  if (!isFolder && files.stat(path) && !isZipName(path))
    throw new Refusal(`${path} is neither a folder nor a ZIP. Unpack it, and give its folder.`);
  const unreached: StoredFile[] = [];
  const found = isFolder
    ? listFolder(files, path, unreached).flatMap((file) => filesOfDownload(files, file, rules) ?? file)
    : filesInZip(files, { path: '', diskPath: path });
  if (!isFolder && found.some((file) => isSolution(file.path, rules) && !file.path.includes('/'))) {
    throw new Refusal(
      `${path} is one submission. Give a class's folder or download, or use "betalab check".`,
    );
  }

  const byName = new Intl.Collator('en', { numeric: true }).compare;
  const nested = new Set(found.filter((file) => wrapsDownload(files, file, rules)));
  unreached.push(...nested);
  let rest = found.filter((file) => !nested.has(file)).sort((a, b) => byName(a.path, b.path));
  const uploads: Upload[] = [];
  for (const read of [
    readGradescope,
    readMoodle,
    readBlackboard,
    (left: StoredFile[]) => readPlain(left, rules),
  ]) {
    const result = read(rest, files);
    uploads.push(...result.uploads);
    rest = result.rest;
  }
  const [wrapped] = nested;
  if (uploads.length === 0 && wrapped)
    throw new Refusal(
      `${path} has the download inside another ZIP (${wrapped.path}). Unpack that one first.`,
    );
  if (uploads.length === 0)
    throw new Refusal(`There are no submissions in ${path}: no ZIPs, and no ${rules.handIn.join(' or ')}.`);
  return {
    uploads: uploads.sort((a, b) => byName(a.name, b.name)),
    skipped: [...rest.filter((file) => !isReport(file.path)), ...unreached],
  };
}

/** A class of one: the folder in which Gradescope hands a submission to an autograder. */
export function listSubmission(files: Files, folder: string, time: string | undefined): ClassListing {
  const skipped: StoredFile[] = [];
  const found = listFolder(files, folder, skipped).map((stored) => ({ name: stored.path, stored }));
  return {
    uploads: [{ name: basename(folder), platform: 'gradescope', accounts: [], time, files: found }],
    skipped,
  };
}

const isSolution = (path: string, rules: HandInRules): boolean =>
  requiredSources(rules).some((name) => isSameName(name, basename(path)));
const isHidden = (path: string): boolean => LITTER.test(path) || /(^|\/)\.[^./]/.test(path);
const isFromPlatform = (path: string): boolean =>
  [MOODLE_PATH, BLACKBOARD_PATH, GRADESCOPE_METADATA].some((form) => form.test(path));

/** `unreached` gets the folders that are too deep or closed, and the links, but for those to ZIPs. */
function listFolder(files: Files, root: string, unreached: StoredFile[]): StoredFile[] {
  const found: StoredFile[] = [];
  function visit(folder: string, depth: number): void {
    const list = (): ReturnType<Files['list']> => files.list(join(root, folder));
    const entries = depth === 0 ? list() : depth <= DEEPEST_FOLDER && unlessRefused(list);
    if (!entries) return void unreached.push({ path: folder, diskPath: join(root, folder) });
    for (const { name, kind, isLink } of entries) {
      const file = { path: folder + name, diskPath: join(root, folder, name) };
      if (isHidden(kind === 'folder' ? `${name}/` : name)) continue;
      if (kind === 'folder' && !isLink) visit(`${file.path}/`, depth + 1);
      else if (!isZipName(name)) (kind === 'file' && !isLink ? found : unreached).push(file);
      else if (!isReport(file.path)) found.push(file);
      if (found.length > MOST_FILES)
        throw new Refusal(
          `${root} holds more than ${grouped(MOST_FILES)} files. Give the folder of one class.`,
        );
    }
  }
  visit('', 0);
  return found;
}

/** The files of a ZIP that holds a whole class. Undefined for anything else, such as a team's ZIP. */
function filesOfDownload(files: Files, zip: StoredFile, rules: HandInRules): StoredFile[] | undefined {
  if (!mayBeDownload(zip, rules)) return undefined;
  const inside = unlessRefused(() => filesInZip(files, zip)) ?? [];
  const paths = inside.map(({ entry }) => entry?.path ?? '');
  const namesTeam = (path: string): boolean =>
    path.split('/').some((part) => readArchiveName(part, rules).students.length > 0);
  if (paths.some(isFromPlatform)) return inside;
  if (paths.some((path) => isSolution(path, rules) && !path.includes('/'))) return undefined;
  const solutions = paths.filter((path) => isSolution(path, rules));
  const isClass =
    (solutions.length === 0 && paths.filter(isZipName).length > 1) ||
    new Set(solutions.filter(namesTeam).map((path) => path.slice(0, -basename(path).length))).size > 1;
  return isClass ? inside : undefined;
}

/** A download inside another ZIP can't be read in parts, and must not pass for one team's work. */
function wrapsDownload(files: Files, file: StoredFile, rules: HandInRules): boolean {
  if (!mayBeDownload(file, rules)) return false;
  const wraps = (zip: SubmittedFile, depth: number): boolean => {
    const inside =
      zip.size > MOST_ZIP_MEGABYTES * 2 ** 20 ? [] : filesOfZip(sourceOfBytes(zip.read(MOST_ZIP_MEGABYTES)));
    const zips = inside.filter(({ path }) => isZipName(path) && !isHidden(path));
    return (
      inside.some(({ path }) => isFromPlatform(path)) ||
      (depth > 0 && zips.length === 1 && wraps(zips[0], depth - 1))
    );
  };
  return unlessRefused(() => wraps(openStored(files, file), 1)) ?? false;
}

function mayBeDownload({ path }: StoredFile, rules: HandInRules): boolean {
  const namesTeam =
    rules.studentId && readArchiveName(basename(path), rules).students.length >= rules.team[0];
  return isZipName(path) && !isFromPlatform(path) && !/(^|\/)submission_\d+\//.test(path) && !namesTeam;
}

function filesInZip(files: Files, { path, diskPath }: StoredFile): StoredFile[] {
  return listZip(sourceOfFile(files, diskPath), MOST_FILES)
    .filter((entry) => LEADS_OUTSIDE.test(entry.path) || !isHidden(entry.path))
    .map((entry) => ({ path: path ? `${path}/${entry.path}` : entry.path, diskPath, entry }));
}
