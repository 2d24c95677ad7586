import { statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Refusal } from '../../../base/refusal';
import { MAIN_FILE, STUDENT_FILE } from '../../../grading/assignment-files';
import { checkSolution } from '../../../coursework/check-solution';
import type { CheckOptions } from '../../../checking/judge';
import type { Verdict } from '../../../checking/verdict';
import { mazeAssignment } from '../../../maze/assignment';
import { orRefuse, sourceOnDisk } from '../../../workspace/files';
import { ExitCode } from '../exit-code';
import { files } from '../files';
import { printJson } from '../output';
import { printFindings, summaryOf } from './print-verdict';

export async function check(path: string, options: CheckOptions & { json?: boolean }): Promise<void> {
  const isFolder = orRefuse('read', path, () => statSync(path)).isDirectory();
  const result =
    !isFolder && /\.zip$/i.test(path)
      ? await checkArchive(path, options)
      : { ...checkFile(solutionAt(path, isFolder), options), breaches: [] };
  process.exitCode = result.passed ? ExitCode.Success : ExitCode.Wrong;
  if (options.json) return printJson(result);
  printFindings(result.findings);
  for (const breach of result.breaches) console.error(`${basename(path)}: breach of the rules: ${breach}`);
  console.log(summaryOf(result));
}

/** Whoever names a folder or its `main.asm` means the solution in it. */
function solutionAt(path: string, isFolder: boolean): string {
  if (!isFolder && basename(path) !== MAIN_FILE) return path;
  const folder = isFolder ? path : dirname(path);
  const names = files.list(folder).map(({ name }) => name);
  const solution = [STUDENT_FILE, ...names].find(
    (name) => names.includes(name) && name.toLowerCase() === STUDENT_FILE,
  );
  if (!solution) throw new Refusal(`There is no ${join(folder, STUDENT_FILE)}.`);
  return join(folder, solution);
}

/** The file may have any name. It stands in for `perfect_maze.asm`, and the findings name it as it is. */
function checkFile(path: string, options: CheckOptions): Verdict {
  const { mainFile, readSource } = sourceOnDisk(path);
  const realName = (name: string): string => (name === STUDENT_FILE ? mainFile : name);
  const { verdict } = checkSolution(mazeAssignment(), (name) => readSource(realName(name)), options);
  for (const finding of verdict.findings) {
    for (const place of [finding, finding.fix?.place, ...(finding.notes ?? []).map((note) => note.place)]) {
      if (place) place.file = realName(place.file);
    }
  }
  return verdict;
}

async function checkArchive(path: string, options: CheckOptions): Promise<Verdict & { breaches: string[] }> {
  const { fileOnDisk, readSubmission } = await import('../../../submission/submission');
  const { readArchiveName } = await import('../../../submission/team');
  const { examine } = await import('../../../classroom/examine');
  const { passed, summary, points, maxPoints, tests, runs, failedRuns, findings, metrics, breaches } =
    examine(await readSubmission([fileOnDisk(files, path)], mazeAssignment()), options);
  return {
    ...{ passed, summary, points, maxPoints, tests },
    runs,
    failedRuns,
    findings,
    metrics,
    breaches: [
      ...readArchiveName(basename(path), mazeAssignment()).breaches.map(({ message }) => message),
      ...breaches,
    ],
  };
}
