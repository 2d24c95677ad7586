// What Moodle takes back: its own grading worksheet with the grades filled in, and a ZIP of feedback files.
import { parse } from 'csv-parse/browser/esm/sync';
import { stringify } from 'csv-stringify/browser/esm/sync';
import { strToU8, zipSync } from 'fflate';
import { groupBy } from '../../base/group-by';
import { Refusal } from '../../base/refusal';
import { decodeText } from '../../workspace/text-files';
import type { Account } from '../download/upload';
import type { Grade } from '../grade';
import { scaledMark } from '../marks';
import { shareAWord, withoutAccents } from '../wording';

export const MOST_WORKSHEET_MEGABYTES = 16;
const NUMBER = /^\d+([.,]\d+)?$/;
/** A ZIP holds the time of each file. A fixed one gives the same bytes for the same feedback. */
const ZIP_TIME = new Date(2020, 0, 1);

export interface Worksheet {
  headings: string[];
  rows: string[][];
  /** The maximum grade is in the next column. */
  gradeColumn: number;
}

/** The headings are in the site's language, so the columns are known by what they hold. */
export function readWorksheet(bytes: Uint8Array, name: string): Worksheet {
  const { text } = decodeText(bytes, name);
  // A spreadsheet may have saved it with another separator.
  const [headings, ...rows] =
    [',', ';', '\t'].map((delimiter) => tableOf(text, delimiter)).find((table) => table[0]?.length > 3) ?? [];
  if (rows.length === 0 || participantOf(headings) || !rows.every((row) => participantOf(row)))
    throw new Refusal(
      `${name} is not a grading worksheet of Moodle's: under one row of headings, each row starts with "Participant 4711" or the like. Download it again.`,
    );
  const gradeColumn = headings.findLastIndex((_, column) =>
    rows.every((row) => {
      const [grade, maximum = ''] = row.slice(column, column + 2);
      return (
        column > 0 &&
        (grade === '' || NUMBER.test(grade)) &&
        NUMBER.test(maximum) &&
        maximum === rows[0][column + 1]
      );
    }),
  );
  if (gradeColumn < 0)
    throw new Refusal(
      `${name} has no column of grades with one maximum beside it. Set the assignment in Moodle to points, not a scale, and download it again.`,
    );
  return { headings, rows, gradeColumn };
}

function tableOf(text: string, delimiter: string): string[][] {
  try {
    return parse(text, {
      delimiter,
      trim: true,
      skip_empty_lines: true,
      skip_records_with_empty_values: true,
    });
  } catch {
    return [];
  }
}

const participantOf = ([identifier]: string[]): string | undefined => /^\D+(\d+)$/.exec(identifier)?.[1];

/** One spelling for a name, and for a number that a spreadsheet has grouped, or has taken the leading zeros from. */
function plain(text: string): string {
  const spaced = withoutAccents(text)
    .replace(/[\s_]+/g, ' ')
    .trim();
  return /^\d[\d., ]*$/.test(spaced) ? spaced.replace(/^0+|[.,]0$|[., ]/g, '') : spaced;
}

/** The rows of each team's students. A row that two teams could claim is nobody's. */
export function matchRows(
  { rows, gradeColumn }: Worksheet,
  grades: Grade[],
): { rowsOf: Map<Grade, string[][]>; notices: string[] } {
  const byParticipant = new Map(rows.map((row) => [participantOf(row), row]));
  // Name, ID number, address and group: what stands between the identifier and the grade.
  const labels = rows.flatMap((row) =>
    [...new Set(row.slice(1, gradeColumn).flatMap((cell) => [plain(cell), plain(cell.split('@')[0])]))].map(
      (label) => ({ label, row }),
    ),
  );
  const byLabel = groupBy(labels, ({ label }) => label);
  const labelled = (text: string): string[][] =>
    text ? (byLabel.get(plain(text)) ?? []).map(({ row }) => row) : [];

  /** The number of a group's upload is the group's, and may well be some participant's too. */
  function rowsOfAccount({ id, name }: Account): string[][] {
    const row = byParticipant.get(id);
    const members = labelled(name).filter((member) => plain(member[1]) !== plain(name));
    if (members.length > 0) return members;
    return row && (plain(row[1]) === plain(name) || shareAWord(`${row[0]} ${row[1]}`, name)) ? [row] : [];
  }
  function rowOfStudent(id: string): string[] | undefined {
    const found =
      [labelled(id), labelled(id.replace(/^\D+(?=\d+$)/, ''))].find((some) => some.length > 0) ?? [];
    const named = /^participant ?(\d+)$/i.exec(id)?.[1];
    return found.length === 1 ? found[0] : named ? byParticipant.get(named) : undefined;
  }

  const notices: string[] = [];
  const claims = grades.flatMap((grade) => {
    const accounts = grade.platform === 'moodle' ? grade.accounts : [];
    const named = grade.students.filter(({ id }) => !accounts.some((account) => account.id === id));
    const found = new Set([
      ...accounts.flatMap(rowsOfAccount),
      ...named.flatMap(({ id }) => [rowOfStudent(id)].filter((row) => row !== undefined)),
    ]);
    if (found.size < Math.max(1, grade.students.length))
      notices.push(
        `The worksheet has no row for ${found.size > 0 ? 'one of the students' : 'the students'} of ${grade.file}.`,
      );
    return [...found].map((row) => ({ row, grade }));
  });
  const rowsOf = new Map(grades.map((grade): [Grade, string[][]] => [grade, []]));
  for (const [identifier, [{ row, grade }, rival]] of groupBy(claims, ({ row }) => row[0])) {
    if (rival)
      notices.push(
        `${identifier} is in two teams, and has no grade in the worksheet: ${grade.file} and ${rival.grade.file}.`,
      );
    else rowsOf.get(grade)?.push(row);
  }
  return { rowsOf, notices };
}

/** Marks are brought to the worksheet's maximum, and written with its decimal sign. Other rows keep their grades. */
export function filledWorksheet(
  { headings, rows, gradeColumn }: Worksheet,
  rowsOf: Map<Grade, string[][]>,
): string {
  const maximum = rows[0][gradeColumn + 1];
  const grades = new Map<string[], string | undefined>();
  for (const [{ mark }, own] of rowsOf) {
    const grade = scaledMark(mark, Number(maximum.replace(',', '.')))?.toFixed(2);
    for (const row of own) grades.set(row, maximum.includes(',') ? grade?.replace('.', ',') : grade);
  }
  // Students wrote some of the cells, and Moodle reads none of those back. It does read the last, and "-" for no date.
  const asText = (cell: string, column: number): string =>
    column < headings.length - 1 && /^[-=+@]./s.test(cell) ? `'${cell}` : cell;
  const filled = rows.map((row) =>
    row.map((cell, column) => (column === gradeColumn && grades.get(row)) || asText(cell, column)),
  );
  return stringify([headings, ...filled], { bom: true, quoted_match: /[\s;]/ });
}

/** Each page goes under the name of each of its team's uploads, and to the partners whom the worksheet knows. */
export function feedbackZip(
  pages: Map<Grade, string>,
  rowsOf: Map<Grade, string[][]> | undefined,
): Uint8Array {
  const contents = new Map<string, Uint8Array>();
  for (const [grade, page] of pages) {
    const rows = rowsOf?.get(grade) ?? [];
    const ids = grade.accounts.map(({ id }) => id);
    // A group's upload stands for all of its members.
    const partners = rows.some((row) => ids.includes(participantOf(row) ?? '')) ? rows : [];
    const folders = [
      ...grade.uploads.flatMap(({ moodleFolder }) => moodleFolder ?? []),
      ...partners.flatMap((row) =>
        ids.includes(participantOf(row) ?? '')
          ? []
          : `${row[1].replace(/[^\p{L}\p{M}\d-]+/gu, ' ')}_${participantOf(row)}_assignsubmission_file_/`,
      ),
    ];
    for (const folder of folders) contents.set(`${folder}feedback.html`, strToU8(page));
  }
  return zipSync(Object.fromEntries(contents), { level: 0, mtime: ZIP_TIME });
}
