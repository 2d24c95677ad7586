import { basename } from 'node:path';
import type { CheckOptions } from '../../../checking/judge';
import { checkWork } from '../../../coursework/check-work';
import { ExitCode } from '../exit-code';
import { files } from '../files';
import { printJson } from '../output';
import { printFindings, reportOf } from './print-verdict';

interface CheckCommandOptions extends CheckOptions {
  assignment?: string;
  json?: boolean;
}

export async function check(
  path: string,
  { assignment: named, json, ...options }: CheckCommandOptions,
): Promise<void> {
  const { verdict, breaches, assignment, isReference } = await checkWork(files, path, named, options);
  process.exitCode = verdict.passed ? ExitCode.Success : ExitCode.Wrong;
  if (isReference) console.error(`${path} is a lecturer's folder, so its reference solution is checked.`);
  if (json) return printJson({ ...verdict, breaches });
  printFindings(verdict.findings);
  for (const breach of breaches) console.error(`${basename(path)}: breach of the rules: ${breach}`);
  console.log(reportOf(verdict, assignment));
}
