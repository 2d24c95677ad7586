import { readdirSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { Refusal } from '../base/refusal';
import { orRefuse, unlessRefused } from '../workspace/files';
import { MODEL_SOLUTION, STUDENT_FILE } from '../grading/assignment-files';
import { buildSolution, readerOf } from '../checking/build';
import { Solution } from '../checking/solution';
import { mazeAssignment } from '../maze/assignment';
import { pathOnDisk } from '../platform/node/path-on-disk';
import { readArchiveName } from '../submission/team';
import { unreadable } from './examine';
import { MODEL_SOLUTION_NAME } from './grade';
import type { ClassResults, Examination, Grade } from './grade';
import { REPORT_NAMES } from './reports';
import { findLikenesses, fingerprintOf, shareOf, SUSPECT_SHARE } from './similarity';

/** The checker's own limits end it far sooner. This is for what nobody has thought of. */
const DEADLINE_SECONDS = 60;
/** Course platforms export a folder for each student. */
const DEEPEST_FOLDER = 2;

export interface BatchSetup {
  jobs: number;
  /** Examines one ZIP on another thread, and gives up when the signal is aborted. */
  examine(zipPath: string, signal: AbortSignal): Promise<Examination>;
  onProgress?(done: number, total: number): void;
  signal?: AbortSignal;
}

/** The files of a folder, named relative to it. */
export interface ClassListing {
  folder: string;
  zips: string[];
  skipped: string[];
}

export function listClass(folder: string): ClassListing {
  if (isZip(folder) && statSync(folder, { throwIfNoEntry: false })?.isFile()) {
    throw new Refusal(
      `${folder} is one ZIP. Give a folder of ZIPs, or use "betalab check" for one submission.`,
    );
  }
  const files = listFiles(folder).sort(new Intl.Collator('en', { numeric: true }).compare);
  const zips = files.filter(isZip);
  if (zips.length === 0) throw new Refusal(`There are no ZIPs in ${folder}.`);
  return {
    folder,
    zips,
    skipped: files.filter((file) => !isZip(file) && !REPORT_NAMES.includes(posix.basename(file))),
  };
}

export async function gradeClass(
  { folder, zips, skipped }: ClassListing,
  setup: BatchSetup,
): Promise<ClassResults> {
  const examinations = await examineAll(
    zips.map((file) => join(folder, file)),
    setup,
  );
  const likenesses = findLikenesses(examinations.map(({ fingerprint }) => fingerprint));
  const model = modelFingerprint();
  const submissions = examinations.map((examination, index): Grade => {
    const {
      status,
      passed,
      summary,
      points,
      maxPoints,
      tests,
      runs,
      failedRuns,
      findings,
      metrics,
      picture,
    } = examination;
    const { students, breaches } = readArchiveName(posix.basename(zips[index]), mazeAssignment());
    return {
      ...{
        file: zips[index],
        students,
        status,
        passed,
        summary,
        points,
        maxPoints,
        tests,
        runs,
        failedRuns,
        findings,
        metrics,
        picture,
      },
      breaches: [...breaches.map(({ message }) => message), ...examination.breaches],
      similar: [
        { file: MODEL_SOLUTION_NAME, share: shareOf(model, examination.fingerprint) },
        ...likenesses[index].map(({ other, share }) => ({ file: zips[other], share })),
      ]
        .filter(({ share }) => share >= SUSPECT_SHARE)
        .sort((a, b) => b.share - a.share)
        .map(({ file, share }) => ({ file, similarity: Math.round(100 * share) / 100 })),
    };
  });
  noteRepeatedStudents(submissions);
  return {
    submissions,
    skipped,
  };
}

const isZip = (file: string): boolean => /\.zip$/i.test(file);

/** Leaves out hidden files, and does not follow links to folders. A folder that is too deep, or closed, is just named. */
function listFiles(folder: string, depth = 0): string[] {
  return orRefuse('read', folder, () => readdirSync(pathOnDisk(folder), { withFileTypes: true }))
    .filter(({ name }) => !name.startsWith('.') && name !== '__MACOSX')
    .flatMap((entry) => {
      if (!entry.isDirectory()) return [entry.name];
      const inside =
        depth < DEEPEST_FOLDER
          ? unlessRefused(() => listFiles(join(folder, entry.name), depth + 1))
          : undefined;
      return (inside ?? ['']).map((name) => `${entry.name}/${name}`);
    });
}

/** Only `jobs` submissions are in memory at a time. */
async function examineAll(
  paths: string[],
  { jobs, examine, onProgress, signal }: BatchSetup,
): Promise<Examination[]> {
  const examinations: Examination[] = [];
  const queue = paths.entries();
  let done = 0;
  onProgress?.(0, paths.length);

  async function work(): Promise<void> {
    for (const [index, path] of queue) {
      signal?.throwIfAborted();
      const deadline = AbortSignal.timeout(1000 * DEADLINE_SECONDS);
      examinations[index] = await examine(path, deadline).catch((error: Error) =>
        unreadable(
          deadline.aborted
            ? `Checking was given up after ${DEADLINE_SECONDS} seconds.`
            : `Checking failed: ${error.message}`,
        ),
      );
      if (!signal?.aborted) onProgress?.(++done, paths.length);
    }
  }
  await Promise.all(Array.from({ length: jobs }, work));
  return examinations;
}

function modelFingerprint(): Int32Array {
  const { assembly } = buildSolution(mazeAssignment(), readerOf({ [STUDENT_FILE]: MODEL_SOLUTION }));
  return fingerprintOf(new Solution(assembly.outline.draft, [STUDENT_FILE]));
}

function noteRepeatedStudents(submissions: Grade[]): void {
  const byStudent = new Map<string, Grade[]>();
  for (const grade of submissions) {
    for (const { id } of grade.students) {
      if (!byStudent.has(id)) byStudent.set(id, []);
      byStudent.get(id)?.push(grade);
    }
  }
  for (const [id, grades] of byStudent) {
    for (const grade of grades) {
      const other = grades.find((candidate) => candidate !== grade);
      if (other) grade.breaches.push(`${id} has also handed in ${other.file}.`);
    }
  }
}
