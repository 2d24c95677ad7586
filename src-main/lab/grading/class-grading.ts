import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Refusal } from '../../base/refusal';
import { MAIN_FILE, mazeProgramFiles, STUDENT_FILE } from '../../grading/assignment-files';
import { gradeClass, listClass } from '../../classroom/batch';
import type { GradedClass } from '../../classroom/batch';
import type { ClassResults } from '../../classroom/grade';
import { REPORT_NAMES, writeReports } from '../../classroom/reports';
import { readSubmission } from '../../submission/submission';
import type { LabContext } from '../context';
import { replay } from './replay';

/** The Grading view's class: one grading at a time, and the results of the latest that finished. */
export class ClassGrading {
  private latest: (GradedClass & { folder: string }) | undefined;
  private running: AbortController | undefined;

  constructor(private readonly context: LabContext) {}

  async grade(chosen: string): Promise<ClassResults | null> {
    const { paths, workers, emit } = this.context;
    const folder = paths.check(chosen);
    const listing = listClass(folder);
    this.cancel();
    const { signal } = (this.running = new AbortController());
    try {
      const graded = await gradeClass(listing, {
        jobs: availableParallelism(),
        examine: async (zipPath, deadline) =>
          workers.run('examineArchive', paths.check(zipPath), { signal: deadline }),
        onProgress: (done, total) => emit('gradingProgress', { done, total }),
        signal,
      });
      signal.throwIfAborted();
      this.latest = { ...graded, folder };
      return { submissions: graded.submissions, skipped: graded.skipped };
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    }
  }

  cancel(): void {
    this.running?.abort();
  }

  writeReports(folder: string, overwrite: boolean): boolean {
    const { paths } = this.context;
    const targets = REPORT_NAMES.map((name) => paths.check(join(folder, name)));
    if (!overwrite && targets.some((target) => existsSync(target))) return false;
    writeReports(paths.check(folder), this.results);
    return true;
  }

  async open(file: string, findingIndex: number | undefined): Promise<void> {
    const { paths, project, session, notify } = this.context;
    const { folder, submissions, sentinels } = this.results;
    const grade = submissions.find((candidate) => candidate.file === file);
    if (!grade) throw new Refusal(`${file} is not among the graded submissions.`);
    const { files } = await readSubmission(paths.check(join(folder, file)), { countsPages: false });
    if (!Object.hasOwn(files, STUDENT_FILE)) throw new Refusal(`${file} holds no ${STUDENT_FILE}.`);
    project.openScratch({
      title: file,
      files: { ...files, ...mazeProgramFiles(files[STUDENT_FILE]) },
      mainFile: MAIN_FILE,
    });
    if (findingIndex === undefined) return;
    if (project.sources.unsaved.length > 0) {
      return notify(
        'info',
        'The finding is about the text as it was handed in. Check has the verdict on yours.',
      );
    }
    await replay(session, files, grade.findings[findingIndex], sentinels.get(file));
  }

  private get results(): GradedClass & { folder: string } {
    if (!this.latest) throw new Refusal('Grade a folder first.');
    return this.latest;
  }
}
