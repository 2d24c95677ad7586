import { dirname, normalize } from 'node:path';
import { readerOf } from '../../../checking/build';
import { checkSolution } from '../../../coursework/check-solution';
import { findAssignment } from '../../../coursework/find-assignment';
import { packSolution } from '../../../coursework/pack-solution';
import type { Student } from '../../../submission/team';
import { kindAt } from '../../../workspace/read-text';
import { ExitCode } from '../exit-code';
import { files } from '../files';
import { printJson } from '../output';
import { printFindings, reportOf } from './print-verdict';

interface PackOptions {
  student: Student[];
  assignment?: string;
  out?: string;
  force?: boolean;
  json?: boolean;
}

export async function pack(
  path: string,
  { student, assignment: named, out, force, json }: PackOptions,
): Promise<void> {
  const folder = kindAt(files, path) === 'folder' ? path : dirname(path);
  const { assignment } = findAssignment(files, named, folder);
  const archive = await packSolution(files, {
    ...{ assignment, folder, out, team: student },
    check: (sources) => checkSolution(assignment, readerOf(sources)).verdict,
  });
  const { packing, verdict } = archive;
  if (packing.reportBreach) {
    process.exitCode = ExitCode.Wrong;
    console.error(`betalab: ${packing.reportBreach} No ZIP was written.`);
    if (json) printJson({ file: null, passed: false, breaches: [packing.reportBreach] });
    return;
  }

  archive.write(force);
  const file = normalize(archive.path);
  process.exitCode = verdict.passed ? ExitCode.Success : ExitCode.Wrong;
  if (json) return printJson({ file, contents: Object.keys(packing.contents), ...verdict });
  printFindings(verdict.findings);
  console.error(reportOf(verdict, assignment));
  for (const name of packing.absent) console.error(`The ZIP holds no ${name}, as ${folder} has none.`);
  if (packing.reportDoubt) console.error(`warning: ${packing.reportDoubt}`);
  if (!verdict.passed) console.error('warning: the ZIP was written, but the solution in it fails the check.');
  console.log(file);
}
