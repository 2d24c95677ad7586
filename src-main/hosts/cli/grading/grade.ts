import { join } from 'node:path';
import { counted } from '../../../base/counted';
import { jsonReport } from '../../../classroom/reports/reports';
import { foreseeTrouble, writeReports } from '../../../classroom/reports/write';
import { openMattersOf, tallyOf } from '../../../classroom/wording';
import { openClass } from '../../../lab/classroom/open-class';
import { WorkerPool } from '../../../lab/workers/pool';
import { NodeTasks } from '../../../platform/node/tasks';
import { ExitCode } from '../exit-code';
import { files } from '../files';
import { printJson, progressBar } from '../output';

interface GradeOptions {
  out: string;
  assignment?: string;
  worksheet?: string;
  marks?: string;
  jobs?: number;
  force?: boolean;
  json?: boolean;
}

export async function grade(path: string, options: GradeOptions): Promise<void> {
  const { out, assignment, force, json } = options;
  const workers = new WorkerPool(new NodeTasks({ size: options.jobs }));
  const request = { path, assignment, markingPath: options.marks, worksheetPath: options.worksheet };
  const { grading, worksheet } = openClass(files, workers, request);
  for (const trouble of foreseeTrouble(files, out, grading.listing, { worksheet, force }))
    console.error(`warning: ${trouble} The other reports will be written.`);
  const results = await grading.grade({ onProgress: progressBar('Graded') }).finally(() => workers.close());
  const { written, inTheWay, failures, notices } = await writeReports(files, out, results, {
    worksheet,
    force,
  });

  for (const notice of [...openMattersOf(results), ...notices]) console.error(notice);
  for (const failure of failures) console.error(`betalab: ${failure}`);
  if (inTheWay.length > 0) console.error('Choose another folder, or replace such files with --force.');
  if (failures.length > 0) process.exitCode = ExitCode.Usage;
  if (json) return printJson(jsonReport(results));
  console.log(`${counted(results.submissions.length, 'submission')}: ${tallyOf(results)}`);
  for (const name of written) console.log(join(out, name));
}
