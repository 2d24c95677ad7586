// Checks what a path names: a student's folder, a file of theirs, their ZIP, or a lecturer's reference.
import { basename, dirname, join } from 'pathe';
import { PRIVATE_FOLDER } from '../assignment/assignment';
import type { Assignment } from '../assignment/assignment';
import { Refusal } from '../base/refusal';
import { readerOf } from '../checking/build';
import type { CheckOptions } from '../checking/judge';
import { referenceFiles } from '../checking/tests/build-for-tests';
import type { Verdict } from '../checking/verdict';
import type { Files } from '../platform/files';
import { requiredSources } from '../submission/rules';
import { isZipName } from '../submission/zip';
import { findName, isCompanionName, isSameName } from '../workspace/names';
import { kindAt } from '../workspace/read-text';
import { Sources } from '../workspace/sources';
import { hasManifest } from './assignment-folder';
import { checkSolution } from './check-solution';
import { findAssignment } from './find-assignment';

export interface CheckedWork {
  verdict: Verdict;
  /** How a ZIP breaks the rules for handing in. */
  breaches: string[];
  assignment: Assignment;
  /** The path was a lecturer's folder, so its reference was checked. */
  isReference: boolean;
}

/** `named` is as for `findAssignment`. */
export async function checkWork(
  files: Files,
  path: string,
  named: string | undefined,
  options: CheckOptions,
): Promise<CheckedWork> {
  const isFolder = kindAt(files, path) === 'folder';
  const folder = isFolder ? path : dirname(path);
  const parent = join(folder, '..');
  const isInPrivate =
    isSameName(`${basename(files.resolve(folder))}/`, PRIVATE_FOLDER) && hasManifest(files, parent);
  const { assignment } = findAssignment(files, named, isInPrivate ? parent : folder);
  if (!isFolder && isZipName(path))
    return { ...(await checkArchive(files, path, assignment, options)), assignment, isReference: false };

  const name = isFolder ? undefined : basename(path);
  const meansFolder =
    !name || isCompanionName(name) || findName(Object.keys(assignment.given), name) !== undefined;
  const isReference =
    meansFolder && named === undefined && !isInPrivate && assignment.reference !== undefined;
  const verdict = isReference
    ? checkReference(assignment, options)
    : checkFolder(files, folder, assignment, meansFolder ? {} : standInFor(name, assignment), options);
  return { verdict, breaches: [], assignment, isReference };
}

export function checkReference(assignment: Assignment, options: CheckOptions = {}): Verdict {
  const { reference = {} } = assignment;
  const { verdict } = checkSolution(assignment, readerOf(referenceFiles(assignment)), options);
  return renamed(verdict, (name) => (Object.hasOwn(reference, name) ? PRIVATE_FOLDER + name : name));
}

/** A file of any name may stand in for the one source to hand in. */
function standInFor(name: string, assignment: Assignment): Record<string, string> {
  const required = requiredSources(assignment);
  const allowed = [...required, ...assignment.optional.map(({ file }) => file)];
  const meant = findName(allowed, name) ?? (required.length === 1 ? required[0] : undefined);
  if (!meant)
    throw new Refusal(`${name} is none of the files to hand in: ${required.join(', ')}. Give their folder.`);
  return { [meant]: name };
}

function checkFolder(
  files: Files,
  folder: string,
  assignment: Assignment,
  standIns: Record<string, string>,
  options: CheckOptions,
): Verdict {
  const sources = new Sources({ folder, mainFile: assignment.main }, files);
  const find = (name: string): ReturnType<Sources['find']> => sources.find(readerOf(standIns)(name) ?? name);
  const required = requiredSources(assignment);
  if (!required.some(find)) {
    throw new Refusal(
      `There is no ${join(folder, required[0])}, which "${assignment.title}" asks for. Name another assignment with --assignment.`,
    );
  }
  const paths = new Map<string, string>();
  const read = (name: string): string | undefined => {
    const source = find(name);
    if (source) paths.set(name, source.path);
    return source?.text;
  };
  return renamed(checkSolution(assignment, read, options).verdict, (name) => paths.get(name) ?? name);
}

async function checkArchive(
  files: Files,
  path: string,
  assignment: Assignment,
  options: CheckOptions,
): Promise<Pick<CheckedWork, 'verdict' | 'breaches'>> {
  const { fileOnDisk, readSubmission } = await import('../submission/submission');
  const { readArchiveName } = await import('../submission/team');
  const submission = await readSubmission([fileOnDisk(files, path)], assignment);
  if (Object.keys(submission.files).length === 0)
    submission.breaches.push({ message: `The ZIP holds no ${requiredSources(assignment).join(' or ')}.` });
  const breaches = [...readArchiveName(basename(path), assignment).breaches, ...submission.breaches];
  return {
    verdict: checkSolution(assignment, readerOf(submission.files), options).verdict,
    breaches: breaches.map(({ message }) => message),
  };
}

/** Makes the findings name each file as it is stored. */
function renamed(verdict: Verdict, pathOf: (name: string) => string): Verdict {
  const findings = [...verdict.findings, ...verdict.tests.flatMap((test) => test.findings)];
  const places = findings.flatMap((finding) => [
    finding,
    finding.fix?.place,
    ...(finding.notes ?? []).map(({ place }) => place),
  ]);
  for (const place of new Set(places)) if (place) place.file = pathOf(place.file);
  return verdict;
}
