import { zipSync } from 'fflate';
import { join } from 'pathe';
import type { Assignment } from '../assignment/assignment';
import { isRefusal } from '../base/refusal';
import type { StudentFiles } from '../checking/build';
import type { Verdict } from '../checking/verdict';
import type { Files } from '../platform/files';
import { gather } from '../submission/pack';
import type { Packing } from '../submission/pack';
import { fileOnDisk, readSubmission } from '../submission/submission';
import { archiveNameOf } from '../submission/team';
import type { Student } from '../submission/team';
import { sealed } from '../workspace/authorship';
import { filesInTheWay, writeOutputs } from '../workspace/outputs';

export interface PackRequest {
  assignment: Assignment;
  folder: string;
  team: Student[];
  /** Where the ZIP goes. By default, into `folder`. */
  out?: string;
  /** Checks sources against the assignment, on whichever thread suits the caller. */
  check(sources: StudentFiles): Verdict | Promise<Verdict>;
}

/** A ZIP that is ready to be written. */
export interface PendingArchive {
  path: string;
  packing: Packing;
  /** On just what is handed in: a solution that includes another file fails here, as it would for the grader. */
  verdict: Verdict;
  /** What writing would lose: a file that is not as we wrote it, or a ZIP that passes while this one fails. */
  loss(): Promise<'changed' | 'passing' | undefined>;
  /** Without `force`, refuses to replace a file that is not as we wrote it. */
  write(force?: boolean): void;
}

export async function packSolution(
  files: Files,
  { assignment, folder, team, out = folder, check }: PackRequest,
): Promise<PendingArchive> {
  const name = archiveNameOf(team, assignment);
  const path = join(out, name);
  const packing = await gather(files, folder, assignment);
  const verdict = await check(packing.sources);

  async function earlierOnePasses(): Promise<boolean> {
    try {
      const earlier = await readSubmission([fileOnDisk(files, path)], assignment, { countsPages: false });
      return (await check(earlier.files)).passed;
    } catch (error) {
      if (isRefusal(error)) return false;
      throw error;
    }
  }

  return {
    path,
    packing,
    verdict,
    async loss() {
      if (!verdict.passed && (await earlierOnePasses())) return 'passing';
      return filesInTheWay(files, out, [name]).length > 0 ? 'changed' : undefined;
    },
    write: (force) => writeOutputs(files, out, { [name]: sealed(zipSync(packing.contents)) }, { force }),
  };
}
