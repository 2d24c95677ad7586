import { MANIFEST_FILE } from '../../assignment/assignment';
import type { Assignment } from '../../assignment/assignment';
import type { assignmentCalls, AssignmentInfo } from '../../protocol/assignment';
import type { Service } from '../../protocol/call';
import { archiveFormOf } from '../../submission/team';
import type { LabContext } from '../context';
import { renewFolder } from './offered-handouts';
import type { OfferedHandout } from './offered-handouts';

export function createAssignmentService(
  context: LabContext,
  handouts: OfferedHandout[],
): Service<typeof assignmentCalls> {
  const { files, project, notify } = context;
  return {
    async shippedAssignments() {
      if (handouts.length > 0)
        return handouts.map(({ zip, title, folder }) => ({ name: zip, title, folder }));
      const { SHIPPED_NAMES, shippedAssignment } = await import('../../coursework/shipped');
      return SHIPPED_NAMES.map((name) => ({ name, title: shippedAssignment(name).title }));
    },
    async newProject({ path, assignment: named }) {
      const { findAssignment } = await import('../../coursework/find-assignment');
      const offered = handouts.find(({ zip, folder }) => zip === named && folder === path);
      if (offered) {
        renewFolder(context, offered);
        return project.open({ folder: path, mainFile: findAssignment(files, named).assignment.main });
      }
      const { startStudentFolder } = await import('../../coursework/handout');
      const folder = files.resolve(path);
      const found = findAssignment(files, named, folder);
      const { kept } = startStudentFolder(files, found, folder);
      project.open({ folder, mainFile: found.assignment.main });
      if (kept.length > 0)
        notify('info', `The folder already had ${kept.join(', ')}. Nothing was overwritten.`);
    },
    async newAssignment({ path }) {
      const { findAssignment } = await import('../../coursework/find-assignment');
      const { writeTemplate } = await import('../../coursework/template');
      const folder = files.resolve(path);
      writeTemplate(files, folder);
      project.open(
        { folder, mainFile: findAssignment(files, folder).assignment.main },
        { firstFile: MANIFEST_FILE },
      );
    },
  };
}

export function describeAssignment(assignment: Assignment): AssignmentInfo {
  const { title, statement, judge, views, globals, handIn, optional, pages, team, studentId, due, criteria } =
    assignment;
  return {
    ...{ title, statement, judge, views, globals, handIn, optional, pages, team, studentId, due, criteria },
    hasReference: assignment.reference !== undefined,
    archiveForm: archiveFormOf(assignment),
    tests: assignment.tests.map(({ name, points, repeat, hidden, file, line }) => ({
      name,
      points,
      repeat,
      hidden,
      file,
      line,
    })),
  };
}
