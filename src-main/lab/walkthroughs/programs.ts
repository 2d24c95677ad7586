// Finds the program that a walkthrough's `program` line names.
import { basename, dirname, join } from 'pathe';
import { isPrivate, MANIFEST_FILE } from '../../assignment/assignment';
import { Refusal } from '../../base/refusal';
import type { ReadSource } from '../../beta/assembler/assemble';
import { readerOf } from '../../checking/build';
import { referenceFiles } from '../../checking/tests/build-for-tests';
import { hasManifest } from '../../coursework/assignment-folder';
import { findAssignment } from '../../coursework/find-assignment';
import type { FoundAssignment } from '../../coursework/find-assignment';
import { SHIPPED_NAMES, shippedAssignment } from '../../coursework/shipped';
import { DEMONSTRATION } from '../../maze/demonstration';
import type { Files } from '../../platform/files';
import type { ProgramSource } from '../../walkthroughs/load';
import type { ProgramSetting } from '../../walkthroughs/settings';

/** Where a walkthrough lies. One that comes with the lab has no folder. */
export interface WalkthroughLocation {
  files: Files;
  folder?: string;
  readBeside: ReadSource;
}

export function findProgram(
  { name, solutions }: ProgramSetting,
  location: WalkthroughLocation,
): ProgramSource {
  const { folder, readBeside } = location;
  function readNamed(path: string): string {
    const text = readBeside(path);
    if (text === undefined) throw new Refusal(`There is no file ${path} beside the walkthrough.`);
    return text;
  }
  /** Each stands in for the file of its own name or, if it is alone, for the first that is handed in. */
  function standIns(handIn: string[]): Record<string, string> {
    const entries = solutions.map((path) => {
      const replaced = handIn.includes(basename(path)) || solutions.length > 1 ? basename(path) : handIn[0];
      if (!handIn.includes(replaced)) throw new Refusal(`Name ${path} as one of ${handIn.join(', ')}.`);
      return [replaced, readNamed(path)];
    });
    return Object.fromEntries(entries);
  }
  const orBeside =
    (texts: Record<string, string>): ReadSource =>
    (file) =>
      readerOf(texts)(file) ?? readBeside(file);

  if (name === 'maze' && solutions.length === 0)
    return { mainFile: DEMONSTRATION.mainFile, read: readerOf(DEMONSTRATION.files) };
  if (name === 'maze') {
    const { main, given, handIn } = shippedAssignment(name);
    return { mainFile: main, read: orBeside({ ...given, ...standIns(handIn) }) };
  }
  if (/^assignment( |$)/.test(name)) {
    const { assignment, path } = locateAssignment(name.slice('assignment'.length).trim(), location);
    const { main, given, skeletons, reference, handIn } = assignment;
    const showsReference = folder !== undefined && isPrivate(`${basename(folder)}/`);
    const solution = { ...(showsReference ? referenceFiles(assignment) : skeletons), ...standIns(handIn) };
    return {
      mainFile: main,
      read: orBeside({ ...given, ...solution }),
      readReference: reference && readerOf({ ...given, ...referenceFiles(assignment) }),
      folder: solutions.length === 0 ? path : undefined,
      assignment,
    };
  }
  if (solutions.length > 0)
    throw new Refusal(`There is no program ${name}. Write "program assignment with FILE".`);
  readNamed(name);
  // Includes are named from the main file's folder.
  const prefix = name.slice(0, name.lastIndexOf('/') + 1);
  return {
    mainFile: name.slice(prefix.length),
    read: (file) => readBeside(prefix + file),
    folder: folder && join(folder, prefix, '.'),
  };
}

/** Without a name, it is the one in whose folder, or `private/`, the walkthrough lies. */
function locateAssignment(
  name: string,
  { files, folder }: WalkthroughLocation,
): Omit<FoundAssignment, 'readAll'> {
  const candidates = folder === undefined ? [] : name ? [join(folder, name)] : [folder, dirname(folder)];
  const own = candidates.find((path) => hasManifest(files, path));
  if (own) return findAssignment(files, own);
  if (SHIPPED_NAMES.includes(name)) return { assignment: shippedAssignment(name) };
  throw new Refusal(
    `There is no ${MANIFEST_FILE} ${name ? `in ${name}` : 'beside the walkthrough, or in the folder above'}. Name a folder that has one, or one of ${SHIPPED_NAMES.join(', ')}.`,
  );
}
