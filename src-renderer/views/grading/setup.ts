import { useCommands, type Command, inMenu, type BareCommand } from '../../ui/commands';
import { activeView } from '../../ui/views';
import { useClassStore, type GradingMode } from './class-store';
import { chooseWorksheet, saveReports } from './reports';

export default function setUp(): void {
  const store = useClassStore();
  const hasResults = (): boolean => store.graded !== null && !store.progress;
  const isInSight = (): boolean => hasResults() && activeView.value === 'grading';
  const hasSolution = (): boolean =>
    hasResults() && store.selected !== undefined && store.selected.status !== 'unreadable';

  const showing = (mode: GradingMode): Pick<Command, 'enabled' | 'checked' | 'run'> => ({
    enabled: isInSight,
    checked: () => store.mode === mode,
    run: () => (store.mode = mode),
  });
  const stepping = (step: 1 | -1): Pick<Command, 'enabled' | 'run'> => ({
    enabled: () => isInSight() && store.neighbour(step) !== undefined,
    run() {
      // A mark that can't be saved must not be left behind unseen.
      const form = document.querySelector<HTMLFormElement>('#marks-form');
      if (form?.reportValidity() ?? true) store.selectedFile = store.neighbour(step)?.file;
    },
  });

  const entries: BareCommand[] = [
    {
      id: 'grading.folder',
      title: 'Grade a folder…',
      keys: 'Mod+Shift+G',
      run: () => store.chooseClass('folder'),
    },
    {
      id: 'grading.download',
      title: "Grade a course platform's download…",
      run: () => store.chooseClass('open'),
    },
    { id: 'grading.again', title: 'Grade the class again', enabled: hasResults, run: store.gradeAgain },
    {
      id: 'grading.cancel',
      title: 'Cancel grading',
      enabled: () => store.progress !== null,
      run: store.cancel,
    },
    { id: 'grading.teams', title: 'List the teams', keys: ['T', 'Escape'], ...showing('teams') },
    { id: 'grading.marking', title: 'Mark the teams', keys: 'M', ...showing('marking') },
    { id: 'grading.overview', title: 'The class at a glance', keys: 'O', ...showing('overview') },
    { id: 'grading.next', title: 'Next team', keys: ['Mod+Enter', 'Alt+PageDown'], ...stepping(1) },
    {
      id: 'grading.previous',
      title: 'Previous team',
      keys: ['Mod+Shift+Enter', 'Alt+PageUp'],
      ...stepping(-1),
    },
    {
      id: 'grading.open',
      title: 'Open the submission in the debugger',
      enabled: hasSolution,
      run: () => store.selected && store.open(store.selected.file),
    },
    {
      id: 'grading.markingFile',
      title: 'Use another marking file…',
      enabled: hasResults,
      run: store.chooseMarkingFile,
    },
    {
      id: 'grading.worksheet',
      title: "Choose Moodle's worksheet…",
      enabled: hasResults,
      run: chooseWorksheet,
    },
    { id: 'grading.save', title: 'Save the grading reports…', enabled: hasResults, run: saveReports },
  ];
  useCommands(inMenu('tools', entries, { id: 'grading', title: 'Grading' }));
}
