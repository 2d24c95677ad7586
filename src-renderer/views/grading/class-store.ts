import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { ClassroomEvents, Grade, GradedClass } from '../../../src-main/protocol/classroom';
import { api, onEvent } from '../../api/api';
import { choosePath } from '../../ui/dialogs';
import { showView } from '../../ui/views';
import { useLayoutStore } from '../../stores/layout';
import { useProjectStore } from '../../stores/project';
import { useSetting } from '../../stores/settings';
import { useVerdictStore } from '../../stores/verdict';
import { COLUMNS, matches, sortedBy, ALL_TEAMS } from './columns';

export const GRADING_MODES = { teams: 'Teams', marking: 'Marking', overview: 'Overview' };

export type GradingMode = keyof typeof GRADING_MODES;

/** The class that is being graded, or was last, and which of its teams are in sight. */
export const useClassStore = defineStore('class', () => {
  const project = useProjectStore();
  const graded = shallowRef<GradedClass | null>(null);
  const results = computed(() => graded.value?.results);
  /** Null unless grading is under way. */
  const progress = shallowRef<ClassroomEvents['gradingProgress'] | null>(null);
  /** A shipped assignment's name, or a path. */
  const assignment = useSetting('grading.assignment', 'maze');
  const mode = shallowRef<GradingMode>('teams');

  const search = shallowRef('');
  const filter = shallowRef(ALL_TEAMS);
  const order = shallowRef({ column: COLUMNS[0], isDescending: false });
  const found = computed(
    () => results.value?.submissions.filter((grade) => matches(grade, search.value)) ?? [],
  );
  const selectedFile = shallowRef<string>();
  const selected = computed(() => results.value?.submissions.find(({ file }) => file === selectedFile.value));
  /** The team that is being marked stays among them, even once a filter would no longer let it through. */
  const rows = computed(() => {
    const isKept = (grade: Grade): boolean => mode.value === 'marking' && grade === selected.value;
    const shown = found.value.filter((grade) => filter.value.admits(grade) || isKept(grade));
    return sortedBy(shown, order.value.column, order.value.isDescending);
  });
  watch(rows, (grades) => {
    if (!grades.some(({ file }) => file === selectedFile.value)) selectedFile.value = grades[0]?.file;
  });

  /** Shows a team, whatever the search and the filter were. */
  function select(file: string): void {
    if (!rows.value.some((grade) => grade.file === file)) [search.value, filter.value] = ['', ALL_TEAMS];
    selectedFile.value = file;
  }

  function neighbour(step: 1 | -1): Grade | undefined {
    return rows.value[rows.value.findIndex(({ file }) => file === selectedFile.value) + step];
  }

  let latestRequest = 0;
  let isWaiting = false;
  onEvent('gradingProgress', (next) => isWaiting && (progress.value = next));
  async function follow(grading: Promise<GradedClass | null>): Promise<void> {
    const request = ++latestRequest;
    isWaiting = true;
    try {
      graded.value = (await grading) ?? graded.value;
    } finally {
      if (request === latestRequest) {
        [progress.value, isWaiting] = [null, false];
        assignment.value = graded.value?.assignment ?? assignment.value;
      }
    }
  }

  /** Takes up what main still holds from before the page was loaded again. */
  async function resume(): Promise<void> {
    if (latestRequest === 0) await follow(api.classroom.current());
  }

  // A lecturer who has an assignment open most likely means that one.
  watch(
    () => project.assignment?.hasReference && project.folder,
    (folder) => folder && !graded.value && (assignment.value = folder),
    { immediate: true },
  );

  function grade(path: string, markingPath?: string): Promise<void> {
    showView('grading');
    progress.value = { done: 0, total: 0 };
    return follow(api.classroom.grade({ path, assignment: assignment.value, markingPath }));
  }

  async function chooseClass(kind: 'folder' | 'open'): Promise<void> {
    const title =
      kind === 'folder' ? 'Choose the folder of submissions' : "Choose the course platform's download";
    const path = await choosePath({
      kind,
      title,
      extensions: kind === 'open' ? ['zip'] : undefined,
      isWorkedOn: true,
    });
    if (path) await grade(path);
  }

  async function gradeAgain(): Promise<void> {
    if (graded.value) await grade(graded.value.path, graded.value.markingPath);
  }

  async function chooseMarkingFile(): Promise<void> {
    const path = await choosePath({
      kind: 'open',
      title: 'Choose a marking file',
      extensions: ['json'],
      isWorkedOn: true,
    });
    if (path && graded.value) await grade(graded.value.path, path);
  }

  async function cancel(): Promise<void> {
    [progress.value, isWaiting] = [null, false];
    await api.classroom.cancel();
  }

  /** Opens a copy in the Lab view, at the guilty instruction if a finding with a run is given. */
  async function open(file: string, findingIndex?: number, isExample?: boolean): Promise<void> {
    const finding = await api.classroom.open({ file, finding: findingIndex, isExample });
    showView('lab');
    useLayoutStore().show('check');
    if (!finding) return;
    useVerdictStore().markReplayed(finding);
    await project.reveal({ file: finding.file, line: finding.line, column: finding.column });
  }

  async function setMarks(
    file: string,
    change: Parameters<typeof api.classroom.setMarks>[0]['change'],
  ): Promise<void> {
    const changed = await api.classroom.setMarks({ file, change });
    if (!graded.value) return;
    const submissions = graded.value.results.submissions.map((other) =>
      other.file === file ? changed : other,
    );
    graded.value = { ...graded.value, results: { ...graded.value.results, submissions } };
  }

  /** Teams may merge, or count another upload, so the selection follows an upload of the team's. */
  async function regroup(upload: string, regrouping: Promise<GradedClass>): Promise<void> {
    graded.value = await regrouping;
    const team = results.value?.submissions.find(({ uploads }) =>
      uploads.some(({ file }) => file === upload),
    );
    if (team) select(team.file);
  }

  return {
    ...{ graded, results, progress, assignment, mode },
    ...{ search, filter, order, found, rows, selectedFile, selected, select, neighbour },
    ...{ resume, chooseClass, gradeAgain, chooseMarkingFile, cancel, open, setMarks, regroup },
  };
});
