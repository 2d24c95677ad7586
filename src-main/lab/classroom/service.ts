import { isSource } from '../../assignment/assignment';
import { Refusal } from '../../base/refusal';
import { buildSolution, readerOf } from '../../checking/build';
import { matchingLines, type NamedSolution } from '../../classroom/similarity';
import type { GradedClass } from '../../protocol/classroom';
import type { Services } from '../../protocol/contract';
import type { LabContext } from '../context';
import { replay } from '../grading/replay';
import type { OpenedClass } from './open-class';

type Latest = OpenedClass & Pick<GradedClass, 'path' | 'assignment' | 'dialect'>;

/** One grading at a time, and the results of the latest that finished. Most of its code is loaded at first use. */
export function createClassroomService({
  files,
  workers,
  project,
  session,
  emit,
  notify,
}: LabContext): Services['classroom'] {
  let latest: Latest | undefined;
  let running: { controller: AbortController; ended: Promise<unknown> } | undefined;

  function graded(): Latest {
    if (!latest) throw new Refusal('Grade a class first.');
    return latest;
  }

  function describe(): GradedClass {
    const { path, assignment, dialect, grading, worksheet } = graded();
    return {
      path,
      assignment,
      dialect,
      markingPath: grading.marking.path,
      hasWorksheet: worksheet !== undefined,
      results: grading.results,
    };
  }

  return {
    async current() {
      await running?.ended;
      return latest ? describe() : null;
    },

    grade(request) {
      running?.controller.abort();
      const controller = new AbortController();
      const { signal } = controller;
      async function work(): Promise<GradedClass> {
        const { grading, worksheet } = (await import('./open-class')).openClass(files, workers, request);
        await grading.grade({
          signal,
          onProgress: (done, total) => emit('gradingProgress', { done, total }),
        });
        signal.throwIfAborted();
        const kept = latest?.path === request.path ? latest.worksheet : undefined;
        const { dialect } = buildSolution(grading.assignment, readerOf(grading.assignment.skeletons)).assembly
          .simulator;
        latest = { ...request, dialect, grading, worksheet: worksheet ?? kept };
        return describe();
      }
      const result = work().catch((error) => (signal.aborted ? null : Promise.reject(error)));
      running = { controller, ended: result.catch(() => undefined) };
      return result;
    },
    cancel: () => running?.controller.abort(),

    sources: ({ file }) => graded().grading.sourcesOf(file),

    async compare({ file, other }) {
      const { grading } = graded();
      const { assignment, models } = grading;
      const solutionOf = async (name: string): Promise<NamedSolution> =>
        models.find((model) => model.name === name) ?? {
          name,
          rules: assignment,
          files: await grading.sourcesOf(name),
        };
      const pair = await Promise.all([file, other].map(solutionOf));
      return matchingLines(assignment, pair).map((lines, side) => ({
        name: pair[side].name,
        files: pair[side].files,
        lines,
      }));
    },

    async open({ file, finding: index, isExample }) {
      const { grading } = graded();
      const { assignment } = grading;
      const sources = await grading.sourcesOf(file);
      const outcome =
        index === undefined ? undefined : await workers.run('checkFiles', { assignment, files: sources });
      const finding = outcome?.verdict.findings[index ?? 0];
      const firstFile = [finding?.file, ...assignment.handIn.filter(isSource)].find(
        (name) => name && Object.hasOwn(sources, name),
      );
      const title = isExample ? 'An example from the class' : file;
      project.open(
        { title, files: { ...sources, ...assignment.given }, mainFile: assignment.main },
        { firstFile, assignment },
      );
      if (!outcome || !finding || finding.replay === null) return null;
      if (project.sources.unsaved.length > 0) {
        notify('info', 'The finding is about the text as it was handed in. Check has the verdict on yours.');
        return null;
      }
      await replay(session, outcome, index ?? 0);
      return finding;
    },

    setMarks: ({ file, change }) => graded().grading.setMarks(file, change),
    setStudents: ({ file, students }) => graded().grading.setStudents(file, students).then(describe),
    chooseUpload: ({ file, upload }) => graded().grading.chooseUpload(file, upload).then(describe),

    async setWorksheet({ path }) {
      const { worksheetAt } = await import('../../classroom/reports/reports');
      graded().worksheet = worksheetAt(files, path);
      return describe();
    },
    async writeReports({ folder, force }) {
      const { grading, worksheet } = graded();
      files.makeFolder(folder);
      return (await import('../../classroom/reports/write')).writeReports(files, folder, grading.results, {
        worksheet,
        force,
      });
    },
  };
}
