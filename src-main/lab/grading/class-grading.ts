import { join } from 'pathe';
import { Refusal } from '../../base/refusal';
import { MAIN_FILE, mazeProgramFiles, STUDENT_FILE } from '../../grading/assignment-files';
import { gradeClass, listClass } from '../../classroom/batch';
import type { ClassResults } from '../../classroom/grade';
import { REPORT_NAMES, writeReports } from '../../classroom/reports';
import { mazeAssignment } from '../../maze/assignment';
import { fileOnDisk, readSubmission } from '../../submission/submission';
import type { LabContext } from '../context';
import { replay } from './replay';

/** The Grading view's class: one grading at a time, and the results of the latest that finished. */
export class ClassGrading {
  private latest: (ClassResults & { folder: string }) | undefined;
  private running: AbortController | undefined;

  constructor(private readonly context: LabContext) {}

  async grade(chosen: string): Promise<ClassResults | null> {
    const { files, workers, emit } = this.context;
    const folder = files.resolve(chosen);
    const listing = listClass(folder);
    this.cancel();
    const { signal } = (this.running = new AbortController());
    try {
      const graded = await gradeClass(listing, {
        jobs: workers.size,
        examine: async (zipPath, deadline) =>
          workers.run('examineArchive', files.resolve(zipPath), { signal: deadline }),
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
    const { files } = this.context;
    const targets = REPORT_NAMES.map((name) => files.resolve(join(folder, name)));
    if (!overwrite && targets.some((target) => files.stat(target))) return false;
    writeReports(files.resolve(folder), this.results);
    return true;
  }

  async open(file: string, findingIndex: number | undefined): Promise<void> {
    const { files, project, session, notify, workers } = this.context;
    const { folder, submissions } = this.results;
    const grade = submissions.find((candidate) => candidate.file === file);
    if (!grade) throw new Refusal(`${file} is not among the graded submissions.`);
    const { files: texts } = await readSubmission([fileOnDisk(files, join(folder, file))], mazeAssignment(), {
      countsPages: false,
    });
    if (!Object.hasOwn(texts, STUDENT_FILE)) throw new Refusal(`${file} holds no ${STUDENT_FILE}.`);
    project.openScratch({
      title: file,
      files: { ...texts, ...mazeProgramFiles(texts[STUDENT_FILE]) },
      mainFile: MAIN_FILE,
    });
    if (findingIndex === undefined) return;
    if (project.sources.unsaved.length > 0) {
      return notify(
        'info',
        'The finding is about the text as it was handed in. Check has the verdict on yours.',
      );
    }
    const outcome = await workers.run('checkFiles', { assignment: mazeAssignment(), files: texts });
    await replay(session, outcome, findingIndex);
  }

  private get results(): ClassResults & { folder: string } {
    if (!this.latest) throw new Refusal('Grade a folder first.');
    return this.latest;
  }
}
