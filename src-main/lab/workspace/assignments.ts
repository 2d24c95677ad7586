import { MANIFEST_FILE } from '../../assignment/assignment';
import type { Assignment } from '../../assignment/assignment';
import { findAssignment } from '../../coursework/find-assignment';
import { SHIPPED_NAMES, shippedAssignment } from '../../coursework/shipped';
import type { assignmentCalls, AssignmentInfo } from '../../protocol/assignment';
import type { Service } from '../../protocol/call';
import { archiveFormOf } from '../../submission/team';
import type { LabContext } from '../context';

export function createAssignmentService({
  files,
  project,
  notify,
}: LabContext): Service<typeof assignmentCalls> {
  return {
    shippedAssignments: () => SHIPPED_NAMES.map((name) => ({ name, title: shippedAssignment(name).title })),
    async newProject({ path, assignment: named }) {
      const { startStudentFolder } = await import('../../coursework/handout');
      const folder = files.resolve(path);
      const found = findAssignment(files, named, folder);
      const { kept } = startStudentFolder(files, found, folder);
      project.open({ folder, mainFile: found.assignment.main });
      if (kept.length > 0)
        notify('info', `The folder already had ${kept.join(', ')}. Nothing was overwritten.`);
    },
    async newAssignment({ path }) {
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
