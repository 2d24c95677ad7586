// What students get of an assignment.
import { zipSync } from 'fflate';
import { basename, dirname, join } from 'pathe';
import { HANDOUT_FILE, isPrivate, PRIVATE_FOLDER } from '../assignment/assignment';
import type { Assignment } from '../assignment/assignment';
import { Refusal } from '../base/refusal';
import { LIBRARY_NAME } from '../beta/assembler/assemble';
import { buildSolution, readerOf } from '../checking/build';
import { handoutFileOf } from '../checking/tests/handout';
import type { Verdict } from '../checking/verdict';
import type { Files } from '../platform/files';
import { requiredSources } from '../submission/rules';
import { isZipName } from '../submission/zip';
import { sealed } from '../workspace/authorship';
import { writeMissing, writeOutputs } from '../workspace/outputs';
import { decodeText, encodeText } from '../workspace/text-files';
import { hasManifest } from './assignment-folder';
import { checkSolution } from './check-solution';
import { checkReference } from './check-work';
import { findAssignment } from './find-assignment';
import type { FoundAssignment } from './find-assignment';
import { findLeaks } from './leaks';

/** From this share on, a file is taken to hold the answer. */
const LEAKED_SHARE = 0.8;

/** A hand-out, or the verdict that stands in its way. */
export type PreparedHandout =
  { contents: Record<string, Uint8Array>; warnings: string[] } | { failedReference: Verdict };

/** Refuses a hand-out that gives the answer away, unless that is meant. */
export function prepareHandout(found: FoundAssignment, { allowAnswer = false } = {}): PreparedHandout {
  const { assignment } = found;
  const verdict = assignment.reference && checkReference(assignment);
  if (verdict && !verdict.passed) return { failedReference: verdict };

  const contents = new Map([...found.readAll()].filter(([path]) => !isPrivate(path)));
  // Another student's folder may serve as the assignment, and their copies of the given files may be edited.
  for (const [name, text] of Object.entries(assignment.given)) {
    const stored = contents.get(name);
    if (!stored || decodeText(stored).text !== text) contents.set(name, encodeText(text));
  }
  const { assembly, program } = buildSolution(assignment, readerOf(assignment.skeletons));
  const leaks = findLeaks(assignment, contents, assembly.outline.dialect).map(({ file, of, share }) => ({
    isAnswer: share >= LEAKED_SHARE,
    message: `${file} holds ${Math.round(100 * share)}% of the code of ${PRIVATE_FOLDER}${of}.`,
  }));
  if (verdict && program && passesAsItIs(assignment))
    leaks.unshift({ isAnswer: true, message: 'The files pass every test as they are handed out.' });
  const answers = leaks.filter(({ isAnswer }) => isAnswer).map(({ message }) => message);
  if (answers.length > 0 && !allowAnswer) {
    throw new Refusal(
      `Students would get the answer, so nothing was written. ${answers.join(' ')} Move it into ${PRIVATE_FOLDER}, or hand it out with --allow-answer.`,
    );
  }

  // With it, the files run in BSim too.
  if (assembly.bundledLibrary) contents.set(LIBRARY_NAME, encodeText(assembly.bundledLibrary));
  contents.set(HANDOUT_FILE, encodeText(handoutFileOf(assignment)));
  const lacking = requiredSources(assignment).filter((name) => !contents.has(name));
  const warnings = [
    ...leaks.map(({ message }) => message),
    ...lacking.map((name) => `There is no skeleton of ${name}, so students must create it.`),
    ...(verdict && !program && lacking.length === 0 ? ['The skeleton does not assemble.'] : []),
  ];
  return { contents: Object.fromEntries([...contents].sort(([a], [b]) => (a < b ? -1 : 1))), warnings };
}

/** Into a folder, or as a ZIP if `target` is named like one. Files of an earlier hand-out that are no longer in it go. */
export function writeHandout(
  files: Files,
  found: FoundAssignment,
  contents: Record<string, Uint8Array>,
  target: string,
  force?: boolean,
): void {
  const { path } = found;
  const inputs =
    path === undefined
      ? []
      : isZipName(path)
        ? [path]
        : Object.keys(contents).map((name) => join(path, name));
  if (!isZipName(target))
    return writeOutputs(files, target, contents, { force, inputs, isOutdated: () => true });
  writeOutputs(files, dirname(target), { [basename(target)]: sealed(zipSync(contents)) }, { force, inputs });
}

/** Writes those files of a student's folder that it lacks. */
export function startStudentFolder(
  files: Files,
  found: FoundAssignment,
  folder: string,
): { written: string[]; kept: string[] } {
  const other = hasManifest(files, folder)
    ? findAssignment(files, undefined, folder).assignment.title
    : undefined;
  if (other !== undefined && other !== found.assignment.title)
    throw new Refusal(`${folder} is already a folder for "${other}". Choose another.`);
  const handout = prepareHandout(found);
  if ('failedReference' in handout)
    throw new Refusal(
      `The reference solution fails: ${handout.failedReference.summary}. Nothing was written.`,
    );
  return writeMissing(files, folder, handout.contents);
}

function passesAsItIs(assignment: Assignment): boolean {
  return (
    assignment.tests.length > 0 && checkSolution(assignment, readerOf(assignment.skeletons)).verdict.passed
  );
}
