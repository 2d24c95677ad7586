import { basename, dirname, join } from 'node:path';
import { STUDENT_FILE } from '../../../grading/assignment-files';
import { readerOf } from '../../../checking/build';
import { checkSolution } from '../../../coursework/check-solution';
import { gather, zipOf } from '../../../submission/pack';
import { mazeAssignment } from '../../../maze/assignment';
import { archiveNameOf } from '../../../submission/team';
import type { Student } from '../../../submission/team';
import { writeAtomically } from '../../../workspace/atomic-write';
import { ExitCode } from '../exit-code';
import { files } from '../files';
import { printJson } from '../output';
import { printFindings, summaryOf } from './print-verdict';

interface PackOptions {
  student: Student[];
  out?: string;
  json?: boolean;
}

export async function pack(path: string, { student, out, json }: PackOptions): Promise<void> {
  const folder = basename(path).toLowerCase() === STUDENT_FILE ? dirname(path) : path;
  const file = join(out ?? folder, archiveNameOf(student, mazeAssignment()));
  const packing = await gather(files, folder, mazeAssignment());
  if (packing.reportBreach) {
    process.exitCode = ExitCode.Wrong;
    console.error(`betalab: ${packing.reportBreach} No ZIP was written.`);
    if (json) printJson({ file: null, passed: false, breaches: [packing.reportBreach] });
    return;
  }

  // Just what is handed in: a solution that includes another file must fail here, as it would for the grader.
  const { verdict } = checkSolution(mazeAssignment(), readerOf(packing.sources));
  writeAtomically(file, zipOf(packing));
  process.exitCode = verdict.passed ? ExitCode.Success : ExitCode.Wrong;
  if (json) return printJson({ file, contents: Object.keys(packing.contents), ...verdict });
  printFindings(verdict.findings);
  console.error(summaryOf(verdict));
  for (const name of packing.absent) console.error(`The ZIP holds no ${name}, as ${folder} has none.`);
  if (packing.reportDoubt) console.error(`warning: ${packing.reportDoubt}`);
  if (!verdict.passed) console.error('warning: the ZIP was written, but the solution in it fails the check.');
  console.log(file);
}
