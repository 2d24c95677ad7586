import { counted } from '../../../base/counted';
import { checkReference } from '../../../coursework/check-work';
import { findAssignment } from '../../../coursework/find-assignment';
import { measureStrength } from '../../../coursework/strength/strength';
import { WorkerPool } from '../../../lab/workers/pool';
import { NodeTasks } from '../../../platform/node/tasks';
import { files } from '../files';
import { printJson, progressBar } from '../output';
import { printFailedReference } from './print-verdict';

interface StrengthOptions {
  public?: boolean;
  jobs?: number;
  json?: boolean;
}

export async function strength(
  named: string,
  { public: onlyPublic, jobs, json }: StrengthOptions,
): Promise<void> {
  const whole = findAssignment(files, named).assignment;
  const assignment = { ...whole, tests: whole.tests.filter(({ hidden }) => !(hidden && onlyPublic)) };
  const verdict = assignment.reference && checkReference(assignment);
  if (verdict && !verdict.passed) return printFailedReference(verdict, json);

  const workers = new WorkerPool(new NodeTasks({ size: jobs }));
  const result = await measureStrength(assignment, {
    jobs: workers.size,
    tryFault: (fault) => workers.run('tryFault', { assignment, fault }),
    onProgress: progressBar('Tried'),
  }).finally(() => workers.close());

  if (json) return printJson(result);
  for (const { file, line, column, original, replacement } of result.unnoticed)
    console.log(
      `${file}:${line}:${column}: unnoticed: ${replacement ? `${replacement} for ${original}` : `${original} left out`}`,
    );
  console.log(`The tests notice ${result.noticed} of ${counted(result.faults, 'fault')}.`);
  if (result.unnoticed.length > 0)
    console.error('Add a test for each that matters. Some leave the program right, and need none.');
}
