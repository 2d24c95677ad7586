import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { writeAtomically } from '../workspace/atomic-write';
import { orRefuse } from '../workspace/files';
import { errorCodesOf, warningCountOf } from '../checking/wording';
import type { ClassResults, Grade } from './grade';
import { htmlReport } from './html-report';
import { percent } from './wording';

const REPORTS: Record<string, (results: ClassResults) => string> = {
  'grades.csv': csvReport,
  'grades.json': (results) => `${JSON.stringify(jsonReport(results), null, 2)}\n`,
  'index.html': htmlReport,
};

export const REPORT_NAMES = Object.keys(REPORTS);

export function makeReportFolder(folder: string): void {
  orRefuse('create', folder, () => mkdirSync(folder, { recursive: true }));
}

export function writeReports(folder: string, results: ClassResults): void {
  makeReportFolder(folder);
  for (const [name, format] of Object.entries(REPORTS)) writeAtomically(join(folder, name), format(results));
}

export function jsonReport({ submissions, skipped }: ClassResults): object {
  return { submissions: submissions.map((grade) => ({ ...grade, picture: undefined })), skipped };
}

function csvReport({ submissions }: ClassResults): string {
  // The byte order mark tells Excel that this is UTF-8, and escaping keeps students' text from running as a formula.
  const options = { header: true, bom: true, escape_formulas: true, record_delimiter: 'windows' } as const;
  return stringify(submissions.map(csvRow), {
    ...options,
    quoted_string: true,
    cast: { string: withoutInnerFormulas },
  });
}

/** In many countries a spreadsheet splits at semicolons, so a cell can start in the middle of ours. */
function withoutInnerFormulas(text: string): string {
  return text.replace(/[;\t\r\n](?=[ "]*[-=+@])/g, "$&'");
}

function csvRow(grade: Grade): object {
  const { file, students, status, passed, findings, metrics } = grade;
  const firstError = passed ? undefined : findings[0];
  return {
    file,
    student_1: students[0]?.id,
    name_1: students[0]?.name,
    student_2: students[1]?.id,
    name_2: students[1]?.name,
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
    similar_to: grade.similar.map((other) => `${other.file} (${percent(other.similarity)})`).join(', '),
  };
}
