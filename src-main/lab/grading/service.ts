import { join } from 'pathe';
import { isRefusal, Refusal } from '../../base/refusal';
import { mazeAssignment } from '../../maze/assignment';
import { gather, zipOf } from '../../submission/pack';
import type { Packing } from '../../submission/pack';
import { archiveNameOf } from '../../submission/team';
import type { Services } from '../../protocol/contract';
import type { LabContext } from '../context';
import { ClassGrading } from './class-grading';
import { LiveCheck } from './live-check';

export function createGradingService(context: LabContext): Services['grading'] {
  const { files, project, workers } = context;
  const classGrading = new ClassGrading(context);
  let liveCheck: LiveCheck | undefined;
  const live = (): LiveCheck => (liveCheck ??= new LiveCheck(context));

  function projectFolder(): string {
    if (!project.folder) throw new Refusal(`${project.title} has no folder yet. Save it first.`);
    return project.folder;
  }
  const gatherProject = (): Promise<Packing> => gather(files, projectFolder(), mazeAssignment());

  return {
    verdict: () => live().refresh(),
    replay: ({ verdictId, finding }) => live().replay(verdictId, finding),

    archiveName(team) {
      try {
        return { name: archiveNameOf(team, mazeAssignment()) };
      } catch (error) {
        if (isRefusal(error)) return { problem: error.message };
        throw error;
      }
    },
    async packingList() {
      const { contents, reportBreach = null } = await gatherProject();
      return { files: Object.keys(contents), reportBreach };
    },
    async pack(team) {
      const path = files.resolve(join(projectFolder(), archiveNameOf(team, mazeAssignment())));
      const packing = await gatherProject();
      if (packing.reportBreach) throw new Refusal(packing.reportBreach);
      const { verdict } = await workers.run('checkFiles', {
        assignment: mazeAssignment(),
        files: packing.sources,
      });
      files.write(path, zipOf(packing));
      return { path, passed: verdict.passed };
    },

    gradeFolder: ({ folder }) => classGrading.grade(folder),
    cancelGrading: () => classGrading.cancel(),
    writeReports: ({ folder, overwrite }) => ({ written: classGrading.writeReports(folder, overwrite) }),
    openSubmission: ({ file, finding }) => classGrading.open(file, finding),
  };
}
