// Makes all the reports of a class.
import { Refusal, unlessRefused } from '../../base/refusal';
import type { Files } from '../../platform/files';
import type { Contents } from '../../workspace/outputs';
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
import { FEEDBACK_FOLDER, GRADESCOPE_FOLDER, REPORTS } from './names';
import { blackboardCsv, studentsWorkbook, teamsCsv } from './tables';

const LONGEST_PAGE_NAME = 80;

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
export function reportNamesOf({ uploads }: ClassListing, worksheet: Worksheet | undefined): string[] {
  const comesFrom = (name: string): boolean => uploads.some(({ platform }) => platform === name);
  return [
    ...[REPORTS.page, REPORTS.workbook, REPORTS.csv, REPORTS.semicolonCsv, REPORTS.json],
    ...(worksheet ? [REPORTS.moodleWorksheet] : []),
    ...(comesFrom('moodle') ? [REPORTS.moodleFeedback] : []),
    ...(comesFrom('blackboard') ? [REPORTS.blackboard] : []),
  ];
}

export async function reportsOf(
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
