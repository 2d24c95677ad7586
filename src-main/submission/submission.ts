import { posix } from 'node:path';
import { LIBRARY_NAME } from '../beta/assembler/assemble';
import { isRefusal } from '../base/refusal';
import { decodeText } from '../workspace/text-files';
import { MAIN_FILE, STUDENT_FILE } from '../grading/assignment-files';
import type { StudentFiles } from '../grading/check/build';
import { withArchive } from './archive';
import type { ArchivedFile } from './archive';
import { breachOfReport, MOST_REPORT_MEGABYTES, REPORT_FILE } from './report';

const MOST_SOURCE_MEGABYTES = 2;
/** Sources beside the solution, which it might include. */
const MOST_OTHER_SOURCES = 10;
const MOST_NAMES_LISTED = 8;
const LONGEST_NAME_LISTED = 80;

/** What macOS and Windows put into a ZIP unasked. It is not held against anyone. */
const LITTER = /(^|\/)(__MACOSX\/|\._[^/]*$|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/i;
const LEADS_OUTSIDE = /^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i;

export interface Submission {
  /** Has no `perfect_maze.asm` if the ZIP holds nothing that could be it. */
  files: StudentFiles;
  /** How the contents break the rules, a sentence each. */
  breaches: string[];
}

/** Refuses a ZIP that is damaged, or whose solution can't be read. All else is at most a breach. */
export function readSubmission(zipPath: string, { countsPages = true } = {}): Promise<Submission> {
  return withArchive(zipPath, async (archived) => {
    const unsafe = archived.filter(({ path }) => LEADS_OUTSIDE.test(path));
    const contents = archived
      .filter(({ path }) => !LITTER.test(path) && !LEADS_OUTSIDE.test(path))
      .sort((a, b) => a.path.split('/').length - b.path.split('/').length);
    const solution = findSolution(contents);
    const report = contents.find((file) => isNamed(file, REPORT_FILE));
    const extras = contents.filter((file) => file !== solution && file !== report);

    const breaches = [
      unsafe.length > 0 && `Names that lead outside the ZIP, and were ignored: ${listOf(unsafe)}.`,
      solution && misplacement(solution, STUDENT_FILE),
      report && misplacement(report, REPORT_FILE),
      extras.length > 0 && `Files that may not be handed in: ${listOf(extras)}.`,
      report &&
        countsPages &&
        (await reasonOr(async () => breachOfReport(await report.read(MOST_REPORT_MEGABYTES)))),
    ].filter((breach) => typeof breach === 'string');
    return { files: solution ? await readSources(solution, extras) : {}, breaches };
  });
}

const nameOf = ({ path }: ArchivedFile): string => posix.basename(path).toLowerCase();
const isNamed = (file: ArchivedFile, name: string): boolean => nameOf(file) === name;
const isOwnSource = (file: ArchivedFile): boolean =>
  /\.u?asm(\.txt)?$/.test(nameOf(file)) && !isNamed(file, MAIN_FILE) && !isNamed(file, LIBRARY_NAME);

/** The file of that name that is nearest the top or, failing that, the only source that could be meant. */
function findSolution(contents: ArchivedFile[]): ArchivedFile | undefined {
  const sources = contents.filter(isOwnSource);
  return (
    contents.find(({ path }) => path === STUDENT_FILE) ??
    contents.find((file) => isNamed(file, STUDENT_FILE)) ??
    (sources.length === 1 ? sources[0] : undefined)
  );
}

function misplacement({ path }: ArchivedFile, expected: string): string | undefined {
  if (path === expected) return undefined;
  return posix.basename(path) === expected
    ? `${expected} is inside a folder (${shortened(path)}), not at the top of the ZIP.`
    : `${shortened(path)} should be named ${expected}${path.includes('/') ? ', and be at the top of the ZIP' : ''}.`;
}

async function readSources(solution: ArchivedFile, extras: ArchivedFile[]): Promise<StudentFiles> {
  const textOf = async (file: ArchivedFile): Promise<string> =>
    decodeText(await file.read(MOST_SOURCE_MEGABYTES), file.path).text;
  const folder = solution.path.slice(0, solution.path.lastIndexOf('/') + 1);
  const others = extras.filter((file) => isOwnSource(file) && file.path.startsWith(folder));
  const texts = new Map<string, string>();
  for (const file of others.slice(0, MOST_OTHER_SOURCES)) {
    // One that can't be read is missed only if the solution includes it, and the assembler then says so.
    await reasonOr(async () => void texts.set(file.path.slice(folder.length), await textOf(file)));
  }
  return Object.fromEntries(texts.set(STUDENT_FILE, await textOf(solution)));
}

/** What `work` answers, or why it refused. */
async function reasonOr(work: () => Promise<string | undefined>): Promise<string | undefined> {
  try {
    return await work();
  } catch (error) {
    if (isRefusal(error)) return error.message;
    throw error;
  }
}

function shortened(path: string): string {
  return path.length > LONGEST_NAME_LISTED ? `${path.slice(0, LONGEST_NAME_LISTED)}…` : path;
}

function listOf(files: ArchivedFile[]): string {
  const names = files.slice(0, MOST_NAMES_LISTED).map(({ path, bytes }) => {
    const megabytes = Math.round(bytes / 2 ** 20);
    return megabytes > MOST_REPORT_MEGABYTES
      ? `${shortened(path)} (unpacks to ${megabytes} MB)`
      : shortened(path);
  });
  const more = files.length - names.length;
  return `${names.join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
}
