// The one rule for what Beta Lab may write over. Only saving a text in the editor goes round it.
//
//   The user named the file    It is replaced, unless it is of a kind that people write, or was read to make the output.
//   We chose the file's name   It is replaced only if we wrote it and it is unchanged since, or if the user says so.
import { basename, dirname, join } from 'pathe';
import { Refusal, unlessRefused } from '../base/refusal';
import type { Files, WriteOptions } from '../platform/files';
import { Authorship } from './authorship';
import { findName, storedName } from './names';

export type Content = Uint8Array | string;
/** By name within a folder, with forward slashes. */
export type Contents = Record<string, Content>;

/** Sources, statements, manifests and reports. None of our exports has such an ending. */
const AUTHORED = /\.(u?asm|c|h|md|ya?ml|pdf)$/i;
const MOST_NAMED = 3;

/** Refuses a path that an export must not take. `inputs` are the paths of the files that it is made from. */
export function checkOutput(files: Files, path: string, inputs: string[] = []): void {
  const isAuthored =
    files.stat(path)?.kind === 'file' && [path, files.resolve(path)].some((name) => AUTHORED.test(name));
  if (isAuthored || isAmong(files, path, inputs)) throw overSource(path);
}

/** Writes a file that the user named. */
export function writeOutput(files: Files, path: string, content: Content, inputs?: string[]): void {
  checkOutput(files, path, inputs);
  files.write(path, content);
}

/** Like `writeOutput`, for content that takes long to make. See `Files.fill`. */
export function fillOutput(
  files: Files,
  path: string,
  produce: (temporary: string) => Promise<void>,
): Promise<void> {
  checkOutput(files, path);
  return files.fill(path, produce);
}

/** Those of `names` that `writeOutputs` would not replace unasked. */
export function filesInTheWay(files: Files, folder: string, names: string[]): string[] {
  const authorship = new Authorship(files, folder);
  return names.filter((name) => files.stat(join(folder, name)) && !authorship.isOurs(name));
}

/** The refusal for what `filesInTheWay` found. */
export function inTheWay(folder: string, names: string[]): Refusal {
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
  const [they, them] = names.length > 1 ? ['they have', 'them'] : ['it has', 'it'];
  return new Refusal(
    `${folder} already has ${names.slice(0, MOST_NAMED).join(', ')}${more}. Beta Lab did not write ${them}, or ${they} been changed since. Nothing was written. Choose another folder, or replace ${them} with --force.`,
  );
}

export interface OutputOptions extends WriteOptions {
  /** The user has agreed to replace the files that are in the way. */
  force?: boolean;
  /** The paths of the files that the contents are made from. Not even `force` replaces those. */
  inputs?: string[];
  /** Says which of the unchanged files that we wrote here before are to go, if they are not among the contents. */
  isOutdated?: (name: string) => boolean;
}

/** Writes files whose names we chose into a folder, which is made if need be. Writes none if one is in the way. */
export function writeOutputs(
  files: Files,
  folder: string,
  contents: Contents,
  { force = false, inputs = [], isOutdated = () => false, isDerived }: OutputOptions = {},
): void {
  const names = Object.keys(contents);
  const source = names.find((name) => isAmong(files, join(folder, name), inputs));
  if (source) throw overSource(join(folder, source));
  const authorship = new Authorship(files, folder);
  const obstacles = names.filter(
    (name) => files.stat(join(folder, name)) && !authorship.isOurs(name, contents[name]),
  );
  if (obstacles.length > 0 && !force) throw inTheWay(folder, obstacles);

  const outdated = authorship.listed().filter((name) => isOutdated(name) && !findName(names, name));
  files.makeFolder(folder);
  authorship.record(contents);
  writeInto(files, folder, contents, { isDerived });
  for (const name of outdated) files.remove(join(folder, name));
}

/** Writes those of the files that the folder lacks, whatever the case of their names, and replaces nothing. */
export function writeMissing(
  files: Files,
  folder: string,
  contents: Contents,
): { written: string[]; kept: string[] } {
  const kept = Object.keys(contents).flatMap((name) => storedName(files, folder, name) ?? []);
  const missing = Object.entries(contents).filter(([name]) => !storedName(files, folder, name));
  writeInto(files, folder, Object.fromEntries(missing));
  return { written: missing.map(([name]) => name), kept };
}

/** Replaces whatever is there, and records nothing as ours: for the user's own files, once the user has agreed. */
export function writeInto(files: Files, folder: string, contents: Contents, options?: WriteOptions): void {
  files.makeFolder(folder);
  for (const [name, content] of Object.entries(contents)) {
    files.makeFolder(dirname(join(folder, name)));
    files.write(join(folder, name), content, options);
  }
}

function isAmong(files: Files, path: string, others: string[]): boolean {
  const identity = files.stat(path)?.identity;
  return (
    identity !== undefined &&
    others.some((other) => unlessRefused(() => files.stat(other))?.identity === identity)
  );
}

function overSource(path: string): Refusal {
  return new Refusal(`That would overwrite the source ${basename(path)}. Choose another name.`);
}
