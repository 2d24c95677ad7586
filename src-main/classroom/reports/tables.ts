// The spreadsheets: a row for each team as CSV, and a row for each student as a workbook and for Blackboard.
import { stringify } from 'csv-stringify/browser/esm/sync';
import writeWorkbook, { type Cell } from 'write-excel-file/universal';
import { errorCodesOf, warningCountOf } from '../../checking/wording';
import { isSameName } from '../../workspace/names';
import type { ClassResults, Grade } from '../grade';
import { scaledMark } from '../marks';
import { percent, STATUS_TITLES } from '../wording';

type Value = string | number | null | undefined;

/** With semicolons it has decimal commas too, which is what Excel expects in most of Europe. */
function csvOf(rows: Record<string, Value>[], delimiter: ',' | ';' = ','): string {
  const number = (value: number): string => String(value).replace('.', delimiter === ';' ? ',' : '.');
  return stringify(rows, {
    header: true,
    // The byte order mark tells Excel that this is UTF-8, and escaping keeps students' text from running as a formula.
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    delimiter,
    quoted_string: true,
    cast: { string: withoutInnerFormulas, number },
  });
}

/** A spreadsheet that expects another separator starts a cell in the middle of ours. */
function withoutInnerFormulas(text: string): string {
  return text.replace(/[;\t\r\n](?=[ "]*[-=+@])|,(?="*[-=+@])/g, "$&'");
}

export function teamsCsv({ submissions }: ClassResults, delimiter?: ';'): string {
  const seats = Math.max(2, ...submissions.map(({ students }) => students.length));
  return csvOf(
    submissions.map((grade) => teamRow(grade, seats)),
    delimiter,
  );
}

function teamRow(grade: Grade, seats: number): Record<string, Value> {
  const { file, students, status, passed, findings, metrics, mark } = grade;
  const firstError = passed ? undefined : findings[0];
  const seat = (index: number): Record<string, Value> => ({
    [`student_${index + 1}`]: students[index]?.id,
    [`name_${index + 1}`]: students[index]?.name,
  });
  return {
    file,
    ...seat(0),
    ...seat(1),
    passed: String(passed),
    status,
    runs: grade.runs,
    failed_runs: grade.failedRuns,
    errors: status === 'unreadable' ? '' : errorCodesOf(grade).join(' '),
    first_error: firstError?.message,
    first_error_line: status === 'unreadable' ? undefined : firstError?.line,
    warnings: warningCountOf(grade),
    instructions: metrics?.instructions,
    peak_stack_bytes: metrics?.peakStackBytes,
    registers_used: metrics?.registersUsed,
    code_bytes: metrics?.codeBytes,
    breaches: grade.breaches.join(' '),
    similar_to: describeSimilar(grade),
    points: grade.points,
    max_points: grade.maxPoints,
    mark: mark.points,
    mark_out_of: mark.maxPoints,
    provisional: String(mark.isProvisional),
    unclear: grade.unclear.join(' '),
    // Last, so that the columns before them are the same for every class.
    ...Object.assign({}, ...Array.from({ length: seats - 2 }, (_, index) => seat(index + 2))),
  };
}

const describeSimilar = ({ similar }: Grade): string =>
  similar.map(({ file, similarity }) => `${file} (${percent(similarity)})`).join(', ');

/** A team whose students are not known has one row, without a student. */
export async function studentsWorkbook({ assignment, submissions }: ClassResults): Promise<Uint8Array> {
  const tests = submissions.find((grade) => grade.tests.length > 0)?.tests ?? [];
  const columns: [title: string, width: number, value: (grade: Grade) => Value][] = [
    ['Mark', 8, ({ mark }) => mark.points],
    ['Out of', 8, ({ mark }) => mark.maxPoints],
    [
      'Provisional',
      12,
      ({ mark }) => (mark.isResubmitted ? 'resubmitted' : mark.isProvisional ? 'yes' : null),
    ],
    ['Result', 12, ({ status }) => STATUS_TITLES[status]],
    ['Points of the tests', 12, ({ points }) => points],
    ...tests.map(({ name, maxPoints }, index): (typeof columns)[number] => [
      `${name} (${maxPoints})`,
      14,
      (grade) => grade.tests[index]?.points,
    ]),
    ...assignment.criteria.map(({ name, points }, index): (typeof columns)[number] => [
      `${name} (${points})`,
      16,
      ({ mark }) => (mark.isResubmitted ? null : mark.criteria[index].points),
    ]),
    [
      'Penalties',
      10,
      ({ mark }) => mark.penalties.reduce((sum, { points, isWaived }) => sum + (isWaived ? 0 : points), 0),
    ],
    ['Comment', 40, ({ mark }) => mark.comment],
    ['Unclear', 40, ({ unclear }) => unclear.join(' ')],
    ['Similar to', 40, describeSimilar],
    [
      'Uploaded by',
      24,
      ({ accounts }) => accounts.map(({ id, name, email }) => email ?? (name || id)).join(', '),
    ],
    ['Submission', 50, ({ file }) => file],
  ];
  // A cell of this type is text whatever it starts with.
  const cellOf = (value: Value): Cell =>
    typeof value === 'string' ? (value ? { type: String, value } : null) : value;
  const heading = ['Student', 'Name', ...columns.map(([title]) => title)].map((value) => ({
    value,
    fontWeight: 'bold' as const,
    wrap: true,
  }));
  const rows = submissions.flatMap((grade) =>
    (grade.students.length > 0 ? grade.students : [{ id: '', name: '' }]).map(({ id, name }) =>
      [id, name, ...columns.map(([, , value]) => value(grade))].map(cellOf),
    ),
  );
  const widths = [14, 24, ...columns.map(([, width]) => width)].map((width) => ({ width }));
  const workbook = writeWorkbook([heading, ...rows], {
    sheet: 'Marks',
    columns: widths,
    stickyRowsCount: 1,
    stickyColumnsCount: 2,
  });
  return new Uint8Array(await (await workbook.toBlob()).arrayBuffer());
}

/**
 * For the Grade Center's upload, which goes by user names. A partner who did not upload has none that we know, unless
 * the class's user names are its student numbers.
 */
export function blackboardCsv({ assignment, submissions }: ClassResults): { csv: string; notices: string[] } {
  const grades = submissions.filter(({ platform }) => platform === 'blackboard');

  const areNumbers = grades.every(({ accounts, students }) =>
    accounts.every(({ id }) => students.some((student) => isSameName(student.id, id))),
  );
  const marks = new Map<string, number | undefined>();
  const notices: string[] = [];
  for (const grade of grades) {
    const { accounts, students } = grade;
    const partners = students.filter((student) => !accounts.some(({ id }) => isSameName(student.id, id)));
    if (!areNumbers && students.length > accounts.length)
      notices.push(`Blackboard's file lacks a partner of ${grade.file}, whose user name is not known.`);
    for (const { id } of areNumbers ? [...accounts, ...partners] : accounts) {
      if (marks.has(id)) notices.push(`${id} is in two teams, and has no grade in Blackboard's file.`);
      marks.set(id, marks.has(id) ? undefined : scaledMark(grade.mark, assignment.maxPoints));
    }
  }
  const column = `${assignment.title} [Total Pts: ${assignment.maxPoints}]`;
  return { csv: csvOf([...marks].map(([id, mark]) => ({ Username: id, [column]: mark }))), notices };
}
