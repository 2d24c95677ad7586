import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { JAVA_DIALECT } from '../../src-main/beta/dialect';
import type { Place } from '../../src-main/protocol/debug';
import type { ProjectState, ProjectUpdate, SourceFile } from '../../src-main/protocol/workspace';
import { api, onEvent } from '../api/api';
import { showView } from '../ui/views';

const NOT_LOADED: ProjectState = {
  id: 0,
  title: '',
  folder: null,
  mainFile: '',
  firstFile: '',
  files: [],
  otherFiles: [],
  diagnostics: [],
  assignment: null,
  simulator: { id: 'course', dialect: JAVA_DIALECT, reason: '' },
};

/** The open project. It is loaded before anything is mounted, and there is always one. */
export const useProjectStore = defineStore('project', () => {
  const state = shallowRef(NOT_LOADED);
  /** The name of the file in the editor. */
  const activeFile = shallowRef('');
  /** The place last asked for; a new object each time, for the editor to watch. */
  const revealed = shallowRef<Place>();
  const files = computed(() => state.value.files);

  function file(name: string): SourceFile | undefined {
    return files.value.find((candidate) => candidate.name === name);
  }

  /** How many edits of each file are on their way to main. */
  const editsInFlight = new Map<string, number>();

  /**
   * A text that crossed our typing on its way here would wipe out the latest letters, so it is passed over.
   * Our text keeps its old revision, from which main sees the conflict.
   */
  function merged({ text, ...changed }: ProjectUpdate['files'][number]): SourceFile {
    const ours = file(changed.name) ?? { text: '', revision: changed.revision };
    const isTaken = text !== undefined && (text === ours.text || !editsInFlight.get(changed.name));
    return isTaken ? { ...changed, text } : { ...changed, text: ours.text, revision: ours.revision };
  }

  function apply(update: ProjectUpdate): void {
    const isNewProject = update.id !== state.value.id;
    if (isNewProject) editsInFlight.clear();
    const { assignment = state.value.assignment } = update;
    state.value = { ...update, assignment, files: update.files.map(merged) };
    if (isNewProject) revealed.value = undefined;
    if (isNewProject || !file(activeFile.value)) activeFile.value = update.firstFile;
  }

  async function load(): Promise<void> {
    apply(await api.workspace.project());
    onEvent('projectChanged', apply);
  }

  /** Call on every change. A request made afterwards already sees the new text. */
  async function edit(name: string, text: string): Promise<void> {
    const edited = file(name);
    if (!edited || edited.text === text) return;
    state.value = {
      ...state.value,
      files: files.value.map((other) => (other === edited ? { ...edited, text, unsaved: true } : other)),
    };
    const projectId = state.value.id;
    editsInFlight.set(name, (editsInFlight.get(name) ?? 0) + 1);
    try {
      await api.workspace.edit({ projectId, name, text, revision: edited.revision });
    } finally {
      if (projectId === state.value.id) editsInFlight.set(name, (editsInFlight.get(name) ?? 1) - 1);
    }
  }

  /** Makes a file the active one, reading it first if it is among `otherFiles`. */
  async function show(name: string): Promise<void> {
    if (!file(name)) await api.workspace.openFile({ projectId: state.value.id, name });
    activeFile.value = name;
  }

  /** Takes the user to a place in the source. */
  async function reveal(place: Pick<Place, 'file' | 'line'> & Partial<Place>): Promise<void> {
    showView('lab');
    await show(place.file);
    revealed.value = { column: 1, ...place };
  }

  return {
    id: computed(() => state.value.id),
    title: computed(() => state.value.title),
    folder: computed(() => state.value.folder),
    mainFile: computed(() => state.value.mainFile),
    /** The same object for as long as it is unchanged. */
    assignment: computed(() => state.value.assignment),
    /** It is a lecturer's folder, in which the solution in `private/` runs. */
    runsReference: computed(
      () => state.value.folder !== null && Boolean(state.value.assignment?.hasReference),
    ),
    otherFiles: computed(() => state.value.otherFiles),
    diagnostics: computed(() => state.value.diagnostics),
    simulator: computed(() => state.value.simulator),
    /** Of the program. A mistake in the assignment's own files keeps nothing from running. */
    firstError: computed(() =>
      state.value.diagnostics.find(({ severity, code }) => severity === 'error' && code !== 'assignment'),
    ),
    unsaved: computed(() => files.value.some(({ unsaved }) => unsaved)),
    files,
    activeFile,
    revealed,
    file,
    load,
    edit,
    show,
    reveal,
  };
});
