// Makes all the reports of a class, and writes each that can be written.
import { join } from 'pathe';
import { isRefusal, Refusal, unlessRefused } from '../../base/refusal';
import type { Files } from '../../platform/files';
import { filesInTheWay, writeOutputs, type Contents } from '../../workspace/outputs';
import type { ClassListing } from '../download/listing';
import { openStored } from '../download/upload';
import type { ClassResults, Grade } from '../grade';
import { describeStudents, withoutAccents } from '../wording';
import { classPage } from './class-page';
import { feedbackPage } from './feedback';
import { gradescopeResults } from './gradescope';
import {
  feedbackZip,
  filledWorksheet,
  matchRows,
  MOST_WORKSHEET_MEGABYTES,
  readWorksheet,
  type Worksheet,
} from './moodle';
import { FEEDBACK_FOLDER, GRADESCOPE_FOLDER, isTeamReport, REPORTS } from './names';
import { blackboardCsv, studentsWorkbook, teamsCsv } from './tables';

const LONGEST_PAGE_NAME = 80;
const MOST_REPORT_MEGABYTES = 256;
/** Past so many, the disk is full or gone, and it is no use to look for the files at fault. */
const MOST_FAILURES = 20;

export function worksheetAt(files: Files, path: string): Worksheet {
  const bytes = files.read(path, MOST_WORKSHEET_MEGABYTES);
  if (!bytes) throw new Refusal(`There is no ${path}.`);
  return readWorksheet(bytes, path);
}

/** Takes Moodle's worksheet out of a class's other files, if just one lies among them. */
export function takeWorksheet(files: Files, listing: ClassListing): Worksheet | undefined {
  const found = listing.skipped.flatMap((file) => {
    const read = (): Worksheet =>
      readWorksheet(openStored(files, file).read(MOST_WORKSHEET_MEGABYTES), file.path);
    const worksheet = /\.csv$/i.test(file.path) && unlessRefused(read);
    return worksheet ? { file, worksheet } : [];
  });
  if (found.length !== 1) return undefined;
  listing.skipped = listing.skipped.filter((file) => file !== found[0].file);
  return found[0].worksheet;
}

export function jsonReport({ submissions, ...rest }: ClassResults): object {
  const names = pageNamesOf(submissions);
  return {
    ...rest,
    submissions: submissions.map((grade, index) => ({
      ...grade,
      picture: undefined,
      feedback: feedbackPath(names[index]),
    })),
  };
}

const feedbackPath = (name: string): string => `${FEEDBACK_FOLDER}/${name}.html`;

/** Safe on every system, and no two alike in any letter case. */
function pageNamesOf(submissions: Grade[]): string[] {
  const counts = new Map<string, number>();
  return submissions.map((grade) => {
    const stem = grade.platform ? describeStudents(grade) || grade.file : grade.file.replace(/\.zip$/i, '');
    const safe = stem
      .normalize('NFC')
      .replace(/[^\p{L}\d-]+/gu, '_')
      .slice(-LONGEST_PAGE_NAME)
      .replace(/^[-_]+|_+$/g, '');
    const name = /^(con|prn|aux|nul|com\d|lpt\d|)$/i.test(safe) ? `team_${safe}` : safe;
    const count = (counts.get(withoutAccents(name)) ?? 0) + 1;
    counts.set(withoutAccents(name), count);
    return count > 1 ? `${name} (${count})` : name;
  });
}

/** The reports on the whole class that it will get, whatever its results. */
function reportNamesOf({ uploads }: ClassListing, worksheet: Worksheet | undefined): string[] {
  const comesFrom = (name: string): boolean => uploads.some(({ platform }) => platform === name);
  return [
    ...[REPORTS.page, REPORTS.workbook, REPORTS.csv, REPORTS.semicolonCsv, REPORTS.json],
    ...(worksheet ? [REPORTS.moodleWorksheet] : []),
    ...(comesFrom('moodle') ? [REPORTS.moodleFeedback] : []),
    ...(comesFrom('blackboard') ? [REPORTS.blackboard] : []),
  ];
}

async function reportsOf(
  results: ClassResults,
  worksheet: Worksheet | undefined,
): Promise<{ contents: Contents; notices: string[] }> {
  const { submissions, assignment } = results;
  const names = pageNamesOf(submissions);
  const pages = new Map(submissions.map((grade) => [grade, feedbackPage(assignment.title, grade)]));
  const contents: Contents = {
    [REPORTS.page]: classPage(results, names.map(feedbackPath)),
    [REPORTS.workbook]: await studentsWorkbook(results),
    [REPORTS.csv]: teamsCsv(results),
    [REPORTS.semicolonCsv]: teamsCsv(results, ';'),
    [REPORTS.json]: `${JSON.stringify(jsonReport(results), null, 2)}\n`,
  };
  const notices: string[] = [];
  const matched = worksheet && matchRows(worksheet, submissions);
  if (matched) {
    contents[REPORTS.moodleWorksheet] = filledWorksheet(worksheet, matched.rowsOf);
    notices.push(...matched.notices);
  }
  if (submissions.some(({ platform }) => platform === 'moodle'))
    contents[REPORTS.moodleFeedback] = feedbackZip(pages, matched?.rowsOf);
  if (submissions.some(({ platform }) => platform === 'blackboard')) {
    const blackboard = blackboardCsv(results);
    contents[REPORTS.blackboard] = blackboard.csv;
    notices.push(...blackboard.notices);
  }
  [...pages].forEach(([grade, page], index) => {
    contents[feedbackPath(names[index])] = page;
    const json = grade.platform === 'gradescope' && gradescopeResults(grade);
    const folder = /(?:^|\/)(submission_\d+)$/.exec(grade.file)?.[1] ?? names[index];
    if (json) contents[`${GRADESCOPE_FOLDER}/${folder}/results.json`] = json;
  });
  return { contents, notices };
}

export interface ReportOptions {
  worksheet?: Worksheet;
  /** The user has agreed to replace files that Beta Lab did not write, or that have been edited. */
  force?: boolean;
}

const notOurs = (folder: string, name: string): string =>
  `${join(folder, name)} is left as it is: Beta Lab did not write it, or it has been changed since.`;

/** Says, before any grading, which reports can't be written and why. Refuses a folder that takes none. */
export function foreseeTrouble(
  files: Files,
  folder: string,
  listing: ClassListing,
  { worksheet, force }: ReportOptions,
): string[] {
  writeOutputs(files, folder, {});
  const names = reportNamesOf(listing, worksheet);
  const obstacles = force ? [] : filesInTheWay(files, folder, names);
  return names.flatMap((name) => {
    if (obstacles.includes(name)) return notOurs(folder, name);
    // Only writing tells whether another program holds a file, so its own bytes are put back.
    return troubleOf(() => {
      const content = files.read(join(folder, name), MOST_REPORT_MEGABYTES);
      if (content) files.write(join(folder, name), content);
    });
  });
}

export interface WrittenReports {
  /** Relative to the folder. A folder of teams' reports stands for them. */
  written: string[];
  /** The files that `force` would replace. */
  inTheWay: string[];
  /** Why each of the others was not written. */
  failures: string[];
  /** The students whom a platform's file lacks. */
  notices: string[];
}

/** A report that can't be written costs no other. */
export async function writeReports(
  files: Files,
  folder: string,
  results: ClassResults,
  { worksheet, force }: ReportOptions,
): Promise<WrittenReports> {
  const { contents, notices } = await reportsOf(results, worksheet);
  const inTheWay = force ? [] : filesInTheWay(files, folder, Object.keys(contents));
  const failures = inTheWay.map((name) => notOurs(folder, name));
  const kept = new Set(inTheWay);
  const written = new Set<string>();
  const isOutdated = (name: string): boolean => isTeamReport(name) && !Object.hasOwn(contents, name);

  /** Halves what fails, until the one at fault is left. */
  function write(names: string[]): void {
    const some = Object.fromEntries(names.map((name) => [name, contents[name]]));
    const trouble = troubleOf(() => writeOutputs(files, folder, some, { force: true, isOutdated }));
    if (trouble.length === 0) for (const name of names) written.add(name.replace(/\/.*/, '/'));
    else if (names.length <= 1 || failures.length > MOST_FAILURES) failures.push(...trouble);
    else for (const half of [names.slice(0, names.length >> 1), names.slice(names.length >> 1)]) write(half);
  }
  write(Object.keys(contents).filter((name) => !kept.has(name)));
  return { written: [...written], inTheWay, failures: [...new Set(failures)], notices };
}

function troubleOf(work: () => void): string[] {
  try {
    work();
    return [];
  } catch (error) {
    if (isRefusal(error)) return [error.message];
    throw error;
  }
}
