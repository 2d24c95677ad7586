// Finds an assignment's files among what a team has handed in, and holds them to the rules.
import { basename } from 'pathe';
import { allowedFiles, isSource } from '../assignment/assignment';
import { clipped } from '../base/clipped';
import { isRefusal, Refusal, unlessRefused } from '../base/refusal';
import { LIBRARY_NAME } from '../beta/assembler/assemble';
import type { StudentFiles } from '../checking/build';
import { isSameName } from '../workspace/names';
import { decodeText } from '../workspace/text-files';
import type { Files } from '../platform/files';
import { breachOfReport } from './report';
import {
  MOST_DOCUMENT_MEGABYTES,
  MOST_SOURCE_MEGABYTES,
  mostPagesOf,
  requiredSources,
  type Breach,
  type HandInRules,
} from './rules';
import { isZipName, listZip, sourceOfBytes, sourceOfFile, unpack, type ByteSource } from './zip';

const MOST_ENTRIES = 5000;
export const MOST_ZIP_MEGABYTES = 64;
/** A team's ZIP, and two more inside it. */
const DEEPEST_ZIP = 3;
/** Sources beside the solution, which it might include. */
const MOST_OTHER_SOURCES = 10;
const MOST_NAMES_LISTED = 8;
const LONGEST_NAME_LISTED = 80;

/** What macOS and Windows put into a ZIP unasked. It is not held against anyone. */
export const LITTER = /(^|\/)(__MACOSX\/|\._[^/]*$|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/i;
export const LEADS_OUTSIDE = /^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i;

export interface SubmittedFile {
  /** With forward slashes. */
  path: string;
  size: number;
  /** Refuses a file that is larger, or damaged. */
  read(mostMegabytes: number): Uint8Array;
}

export interface Submission {
  /** Empty if nothing could be one of the sources to hand in. */
  files: StudentFiles;
  breaches: Breach[];
  /** The ZIPs that were opened to reach the files, the outermost first. */
  archives: string[];
}

/** A file on disk, under the name that the team gave it. */
export function fileOnDisk(files: Files, location: string, path: string = basename(location)): SubmittedFile {
  const { size } = sourceOfFile(files, location);
  function read(mostMegabytes: number): Uint8Array {
    if (size > mostMegabytes * 2 ** 20)
      throw new Refusal(`${path} is too large: at most ${mostMegabytes} MB are read.`);
    return files.readRange(location, 0, size);
  }
  return { path, size, read };
}

export function filesOfZip(source: ByteSource): SubmittedFile[] {
  return listZip(source, MOST_ENTRIES).map((entry) => ({
    path: entry.path,
    size: entry.size,
    read: (mostMegabytes) => unpack(source, entry, mostMegabytes),
  }));
}

/** Takes loose files, a ZIP, or both. Refuses a damaged ZIP and a solution that can't be read. All else is at most a breach. */
export async function readSubmission(
  uploaded: SubmittedFile[],
  rules: HandInRules,
  { countsPages = true } = {},
): Promise<Submission> {
  const { all, archives } = unwrap(uploaded, rules);
  const unsafe = all.filter(({ path }) => LEADS_OUTSIDE.test(path));
  const contents = all
    .filter(({ path }) => !LEADS_OUTSIDE.test(path))
    .sort((a, b) => a.path.split('/').length - b.path.split('/').length);
  const found = findAllowed(contents, rules);
  const claimed = new Set(found.values());
  const extras = contents.filter((file) => !claimed.has(file));
  const hasSolution = requiredSources(rules).some((name) => found.has(name));

  const breaches: Breach[] = [];
  const note = (kind: Breach['kind'], message: string): void => void breaches.push({ kind, message });
  if (unsafe.length > 0)
    note('extraFile', `Names that lead outside the ZIP, and were ignored: ${listOf(unsafe)}.`);
  if (archives.length > 1) note('layout', `The files are in a ZIP inside a ZIP (${shortened(archives[1])}).`);
  for (const [name, file] of found) if (file.path !== name) note('layout', misplacement(file, name));
  if (hasSolution)
    for (const name of rules.handIn) if (!found.has(name)) note(undefined, `${name} is missing.`);
  if (extras.length > 0) note('extraFile', `Files that may not be handed in: ${listOf(extras)}.`);
  if (countsPages) breaches.push(...(await breachesOfReports(found, rules)));
  return { files: hasSolution ? readSources(found, extras, rules) : {}, breaches, archives };
}

/** Opens a ZIP wherever the files at hand hold no source to hand in, until they do. */
function unwrap(uploaded: SubmittedFile[], rules: HandInRules): { all: SubmittedFile[]; archives: string[] } {
  const archives: string[] = [];
  // Whoever unpacks a class may have unpacked each team's ZIP beside it too.
  const unpacked = uploaded.flatMap(({ path }) => (isZipName(path) ? path.replace(/\.zip$/i, '/') : []));
  for (let files = uploaded.filter(({ path }) => !unpacked.some((folder) => path.startsWith(folder))); ;) {
    const all = files.filter(({ path }) => !LITTER.test(path));
    const zips = all.filter(({ path }) => isZipName(path) && !LEADS_OUTSIDE.test(path));
    const hasSolution = all.some((file) => requiredSources(rules).some((name) => isNamed(file, name)));
    if (zips.length === 0 || hasSolution) return { all, archives };
    if (zips.length > 1) {
      throw new Refusal(
        `It holds several ZIPs (${listOf(zips)}), and which one counts is not clear. Unpack the right one.`,
      );
    }
    if (archives.length === DEEPEST_ZIP)
      throw new Refusal(`It nests more than ${DEEPEST_ZIP} ZIPs, one inside the other. Unpack them.`);
    const [zip] = zips;
    archives.push(basename(zip.path));
    files = [
      ...filesOfZip(sourceOfBytes(zip.read(MOST_ZIP_MEGABYTES))),
      ...all.filter((file) => file !== zip),
    ];
  }
}

const isNamed = ({ path }: Pick<SubmittedFile, 'path'>, name: string): boolean =>
  isSameName(basename(path), name);

/** A source that was not handed out. An editor may have added `.txt`. */
export function isOwnSource(file: Pick<SubmittedFile, 'path'>, { given }: HandInRules): boolean {
  return (
    isSource(file.path.replace(/\.txt$/i, '')) &&
    ![LIBRARY_NAME, ...Object.keys(given)].some((name) => isNamed(file, name))
  );
}

/** For each name, the file of that name that is nearest the top or, failing that, the only one that could be meant. */
function findAllowed(contents: SubmittedFile[], rules: HandInRules): Map<string, SubmittedFile> {
  const found = new Map<string, SubmittedFile>();
  for (const name of allowedFiles(rules)) {
    const file =
      contents.find(({ path }) => path === name) ??
      contents.find((candidate) => isNamed(candidate, name)) ??
      (isSource(name) ? contents.find((candidate) => isNamed(candidate, `${name}.txt`)) : undefined);
    if (file) found.set(name, file);
  }
  const claimed = new Set(found.values());
  const missing = requiredSources(rules).filter((name) => !found.has(name));
  const spare = contents.filter(
    (file) =>
      isOwnSource(file, rules) &&
      !claimed.has(file) &&
      ![...found.keys()].some((name) => isNamed(file, name)),
  );
  if (missing.length === 1 && spare.length === 1) found.set(missing[0], spare[0]);
  return found;
}

function misplacement({ path }: SubmittedFile, expected: string): string {
  return basename(path) === expected
    ? `${expected} is inside a folder (${shortened(path)}), not at the top of the ZIP.`
    : `${shortened(path)} should be named ${expected}${path.includes('/') ? ', and be at the top of the ZIP' : ''}.`;
}

async function breachesOfReports(found: Map<string, SubmittedFile>, rules: HandInRules): Promise<Breach[]> {
  const breaches: (Breach | undefined)[] = [];
  for (const [name, file] of found) {
    const mostPages = mostPagesOf(name, rules);
    try {
      if (mostPages) breaches.push(await breachOfReport(name, file.read(MOST_DOCUMENT_MEGABYTES), mostPages));
    } catch (error) {
      if (!isRefusal(error)) throw error;
      breaches.push({ message: error.message });
    }
  }
  return breaches.filter((breach) => breach !== undefined);
}

function readSources(
  found: Map<string, SubmittedFile>,
  extras: SubmittedFile[],
  rules: HandInRules,
): StudentFiles {
  const textOf = (file: SubmittedFile): string =>
    decodeText(file.read(MOST_SOURCE_MEGABYTES), file.path).text;
  const sources = [...found].filter(([name]) => isSource(name));
  const { path } = sources[0][1];
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const others = extras.filter((file) => isOwnSource(file, rules) && file.path.startsWith(folder));
  const texts = new Map<string, string>();
  for (const file of others.slice(0, MOST_OTHER_SOURCES)) {
    // One that can't be read is missed only if the solution includes it, and the assembler then says so.
    unlessRefused(() => texts.set(file.path.slice(folder.length), textOf(file)));
  }
  for (const [name, file] of sources) texts.set(name, textOf(file));
  return Object.fromEntries(texts);
}

const shortened = (path: string): string => clipped(path, LONGEST_NAME_LISTED);

function listOf(files: SubmittedFile[]): string {
  const names = files.slice(0, MOST_NAMES_LISTED).map(({ path, size }) => {
    const megabytes = Math.round(size / 2 ** 20);
    return megabytes > MOST_DOCUMENT_MEGABYTES
      ? `${shortened(path)} (unpacks to ${megabytes} MB)`
      : shortened(path);
  });
  const more = files.length - names.length;
  return `${names.join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
}
