import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { counted } from '../../../base/counted';
import { gradeClass, listClass } from '../../../classroom/batch';
import { jsonReport, makeReportFolder, REPORT_NAMES, writeReports } from '../../../classroom/reports';
import { tallyOf } from '../../../classroom/wording';
import { WorkerPool } from '../../../lab/workers/pool';
import { NodeTasks } from '../../../platform/node/tasks';
import { printJson, progressBar } from '../output';

interface GradeOptions {
  out: string;
  jobs?: number;
  json?: boolean;
}

export async function grade(
  folder: string,
  { out, jobs = availableParallelism(), json }: GradeOptions,
): Promise<void> {
  const listing = listClass(folder);
  makeReportFolder(out);
  const workers = new WorkerPool(new NodeTasks({ size: jobs }));
  const results = await gradeClass(listing, {
    jobs,
    examine: (zipPath, signal) => workers.run('examineArchive', zipPath, { signal }),
    onProgress: progressBar('Graded'),
  }).finally(() => workers.close());
  writeReports(out, results);

  if (json) return printJson(jsonReport(results));
  if (results.skipped.length > 0) {
    console.error(
      `Not graded, as they are no ZIPs: ${counted(results.skipped.length, 'file')}, listed in the reports.`,
    );
  }
  console.log(`${counted(results.submissions.length, 'submission')}: ${tallyOf(results)}`);
  for (const name of REPORT_NAMES) console.log(join(out, name));
}
