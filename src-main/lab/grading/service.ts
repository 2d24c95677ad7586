import type { Assignment } from '../../assignment/assignment';
import { catchRefusal, Refusal } from '../../base/refusal';
import { packSolution } from '../../coursework/pack-solution';
import { gather } from '../../submission/pack';
import { archiveNameOf } from '../../submission/team';
import type { Services } from '../../protocol/contract';
import type { LabContext } from '../context';
import { LiveCheck } from './live-check';
import { statementImage } from './statement';

export function createGradingService(context: LabContext): Services['grading'] {
  const { debuggee, files, project, workers } = context;
  let liveCheck: LiveCheck | undefined;
  const live = (): LiveCheck => (liveCheck ??= new LiveCheck(context));

  function projectFolder(): string {
    if (!project.folder) throw new Refusal(`${project.title} has no folder yet. Save it first.`);
    return project.folder;
  }
  function projectAssignment(): Assignment {
    if (!project.assignment)
      throw new Refusal(`${project.title} belongs to no assignment, so there is nothing to hand in.`);
    return project.assignment;
  }

  return {
    verdict: () => live().refresh(),
    replay: ({ verdictId, finding }) => live().replay(verdictId, finding),
    debugTest: ({ test }) => live().debugTest(test),
    debuggedTest: () => debuggee.test,
    leaveTest: () => debuggee.leaveTest(),
    statementImage: ({ source }) => statementImage(context, source),

    archiveName: (team) =>
      catchRefusal(
        () => ({ name: archiveNameOf(team, projectAssignment()) }),
        (problem) => ({ problem }),
      ),
    async packingList() {
      const { contents, absent, reportBreach, reportDoubt } = await gather(
        files,
        projectFolder(),
        projectAssignment(),
      );
      return { files: Object.keys(contents), absent, reportBreach, reportDoubt };
    },
    async pack({ team, force }) {
      const assignment = projectAssignment();
      const archive = await packSolution(files, {
        ...{ assignment, team, folder: projectFolder() },
        check: async (sources) => (await workers.run('checkFiles', { assignment, files: sources })).verdict,
      });
      if (archive.packing.reportBreach) throw new Refusal(archive.packing.reportBreach);
      const loss = force ? undefined : await archive.loss();
      if (!loss) archive.write(force);
      return { path: files.resolve(archive.path), passed: archive.verdict.passed, loss };
    },
  };
}
