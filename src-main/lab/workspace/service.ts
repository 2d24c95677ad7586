import type { Assignment } from '../../assignment/assignment';
import { LIBRARY_NAME } from '../../beta/assembler/assemble';
import { Refusal } from '../../base/refusal';
import { Coursework } from '../../coursework/coursework';
import type { Services } from '../../protocol/contract';
import type { ProjectState } from '../../protocol/workspace';
import { defaultMainFile } from '../../workspace/main-file';
import { decodeText } from '../../workspace/text-files';
import type { LabContext } from '../context';
import type { Project } from '../project';
import { createAssignmentService, describeAssignment } from './assignments';
import type { ProjectHistory } from './history';
import type { OfferedHandout } from './offered-handouts';
import { createTransferService } from './transfers';

export function createWorkspaceService(
  context: LabContext,
  history: ProjectHistory,
  handouts: OfferedHandout[],
): Services['workspace'] {
  const { project, files, emit } = context;

  /** The texts that the renderer has, so that typing doesn't send them all back. */
  let delivered = new Set<string>();
  let deliveredAssignment: Assignment | undefined;
  const tagOf = ({ name, revision }: ProjectState['files'][number]): string =>
    `${project.id}/${revision}/${name}`;
  function deliver(): ProjectState {
    const state = describe(project);
    delivered = new Set(state.files.map(tagOf));
    deliveredAssignment = project.assignment;
    return state;
  }

  project.onChanged(() => {
    const known = delivered;
    const isAssignmentNew = project.assignment !== deliveredAssignment;
    const state = deliver();
    const news = state.files.map((file) => (known.has(tagOf(file)) ? { ...file, text: undefined } : file));
    emit('projectChanged', {
      ...state,
      files: news,
      assignment: isAssignmentNew ? state.assignment : undefined,
    });
  });

  /** A request made for one project must not alter the next. */
  function inProject<Input extends { projectId: number }>(
    handle: (input: Input) => void,
  ): (input: Input) => void {
    return (input) => {
      if (input.projectId !== project.id) throw new Refusal('Another project has been opened meanwhile.');
      handle(input);
    };
  }

  return {
    project: deliver,
    open: ({ path }) => history.openPath(path),
    openCopies(copies) {
      const texts = Object.fromEntries(copies.map(({ name, bytes }) => [name, decodeText(bytes, name).text]));
      const { sources } = new Coursework(files, { title: '', files: texts, mainFile: '' });
      const mainFile = defaultMainFile(sources);
      if (!mainFile) throw new Refusal('Drop a program: an .asm or .uasm file, or a folder that has one.');
      project.open({ title: `Copy of ${sources.roles?.handIn[0] ?? mainFile}`, files: texts, mainFile });
    },
    recent: () => history.recent(),
    openRecent: ({ key }) => history.openRecent(key),
    ...createAssignmentService(context, handouts),
    ...createTransferService(context, history),

    newFile: inProject(({ name }) => project.change((sources) => sources.create(name))),
    openFile: inProject(({ name }) => {
      project.sources.get(name);
      project.announceChange();
    }),
    setMainFile: inProject(({ name }) => project.setMainFile(name)),
    edit: inProject(({ name, text, revision }) => project.edit(name, text, revision)),
    refresh: () => project.refresh(),
    save: () => project.save(),
    saveInto: ({ path }) => project.saveInto(files.resolve(path)),
    revert: inProject(({ name }) => project.revert(name)),
    keepMine: inProject(({ name }) => {
      project.sources.get(name).keepMine();
      project.announceChange();
    }),

    projectSettings: () => project.record.values.settings,
    setProjectSetting: inProject(({ key, value }) => project.record.set(key, value)),
  };
}

function describe({
  id,
  title,
  folder,
  mainFile,
  firstFile,
  assembly,
  sources,
  assignment,
  coursework,
}: Project): ProjectState {
  const files = sources.all
    .map(({ name, path, text, revision, unsaved, readOnly, conflict }) => ({
      name,
      path,
      text,
      revision,
      unsaved,
      readOnly,
      conflict,
    }))
    .sort(
      (a, b) =>
        Number(b.name === mainFile) - Number(a.name === mainFile) ||
        Number(a.name === LIBRARY_NAME) - Number(b.name === LIBRARY_NAME),
    );
  const otherFiles = sources
    .list()
    .filter((path) => !files.some((file) => file.path === path))
    .map((path) => sources.nameOf(path));
  return {
    id,
    title,
    folder: folder ?? null,
    mainFile,
    firstFile,
    files,
    otherFiles,
    diagnostics: [...assembly.diagnostics, ...coursework.mistakes],
    assignment: assignment ? describeAssignment(assignment) : null,
    simulator: assembly.simulator,
  };
}
