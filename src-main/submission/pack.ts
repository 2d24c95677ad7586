import { readFileSync, statSync } from 'node:fs';
import { zipSync } from 'fflate';
import { Refusal } from '../base/refusal';
import { orRefuse, readTextFile } from '../workspace/files';
import { encodeText } from '../workspace/text-files';
import { STUDENT_FILE } from '../grading/assignment-files';
import { findFile } from './find-file';
import { breachOfReport, MOST_REPORT_MEGABYTES, REPORT_FILE } from './report';

/** What a student's folder has to hand in. */
export interface Packing {
  solution: string;
  /** The files of the ZIP, by their names in it. */
  contents: Record<string, Uint8Array>;
  /** Why the report can't be handed in, if it can't. */
  reportBreach: string | undefined;
}

/** `checkPath` vets each file before it is read. */
export async function gather(
  folder: string,
  checkPath: (path: string) => string = (path) => path,
): Promise<Packing> {
  const [solutionPath, reportPath] = [STUDENT_FILE, REPORT_FILE].map((name) => findFile(folder, name));
  const solution = solutionPath && readTextFile(checkPath(solutionPath));
  if (!solution) throw new Refusal(`${folder} has no ${STUDENT_FILE}.`);

  // BSim, on which the course grades, takes neither a byte order mark nor UTF-16.
  const { text, format } = solution;
  const contents: Packing['contents'] = {
    [STUDENT_FILE]: encodeText(text, format.hasByteOrderMark ? undefined : format),
  };
  if (!reportPath) return { solution: text, contents, reportBreach: undefined };

  const report = orRefuse('read', reportPath, () => {
    const stats = statSync(checkPath(reportPath));
    if (!stats.isFile()) throw new Error('it is not an ordinary file');
    if (stats.size > MOST_REPORT_MEGABYTES * 2 ** 20)
      throw new Error(`it is larger than ${MOST_REPORT_MEGABYTES} MB`);
    return readFileSync(reportPath);
  });
  return {
    solution: text,
    contents: { ...contents, [REPORT_FILE]: report },
    reportBreach: await breachOfReport(report),
  };
}

export function zipOf({ contents }: Packing): Uint8Array {
  return zipSync(contents);
}
