// Writes each of a class's reports that can be written.
import { join } from 'pathe';
import { refusalIn } from '../../base/refusal';
import type { Files } from '../../platform/files';
import { filesInTheWay, writeOutputs } from '../../workspace/outputs';
import type { ClassListing } from '../download/listing';
import type { ClassResults } from '../grade';
import type { Worksheet } from './moodle';
import { isTeamReport } from './names';
import { reportNamesOf, reportsOf } from './reports';

const MOST_REPORT_MEGABYTES = 256;
/** Past so many, the disk is full or gone, and it is no use to look for the files at fault. */
const MOST_FAILURES = 20;

export interface ReportOptions {
  worksheet?: Worksheet;
  /** The user has agreed to replace files that Beta Lab did not write, or that have been edited. */
  force?: boolean;
}

const notOurs = (folder: string, name: string): string =>
  `${join(folder, name)} is left as it is: Beta Lab did not write it, or it has been changed since.`;

/** Says, before any grading, which reports can't be written and why. Refuses a folder that takes none. */
export function foreseeTrouble(
  files: Files,
  folder: string,
  listing: ClassListing,
  { worksheet, force }: ReportOptions,
): string[] {
  writeOutputs(files, folder, {});
  const names = reportNamesOf(listing, worksheet);
  const obstacles = force ? [] : filesInTheWay(files, folder, names);
  return names.flatMap((name) => {
    if (obstacles.includes(name)) return notOurs(folder, name);
    // Only writing tells whether another program holds a file, so its own bytes are put back.
    return (
      refusalIn(() => {
        const content = files.read(join(folder, name), MOST_REPORT_MEGABYTES);
        if (content) files.write(join(folder, name), content);
      }) ?? []
    );
  });
}

export interface WrittenReports {
  /** Relative to the folder. A folder of teams' reports stands for them. */
  written: string[];
  /** The files that `force` would replace. */
  inTheWay: string[];
  /** Why each of the others was not written. */
  failures: string[];
  /** The students whom a platform's file lacks. */
  notices: string[];
}

/** A report that can't be written costs no other. */
export async function writeReports(
  files: Files,
  folder: string,
  results: ClassResults,
  { worksheet, force }: ReportOptions,
): Promise<WrittenReports> {
  const { contents, notices } = await reportsOf(results, worksheet);
  const inTheWay = force ? [] : filesInTheWay(files, folder, Object.keys(contents));
  const failures = inTheWay.map((name) => notOurs(folder, name));
  const kept = new Set(inTheWay);
  const written = new Set<string>();
  const isOutdated = (name: string): boolean => isTeamReport(name) && !Object.hasOwn(contents, name);

  /** Halves what fails, until the one at fault is left. */
  function write(names: string[]): void {
    const some = Object.fromEntries(names.map((name) => [name, contents[name]]));
    const trouble = refusalIn(() =>
      writeOutputs(files, folder, some, { force: true, isOutdated, isDerived: true }),
    );
    if (!trouble) for (const name of names) written.add(name.replace(/\/.*/, '/'));
    else if (names.length <= 1 || failures.length > MOST_FAILURES) failures.push(trouble);
    else for (const half of [names.slice(0, names.length >> 1), names.slice(names.length >> 1)]) write(half);
  }
  write(Object.keys(contents).filter((name) => !kept.has(name)));
  return { written: [...written], inTheWay, failures: [...new Set(failures)], notices };
}
