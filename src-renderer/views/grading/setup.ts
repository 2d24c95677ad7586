import { useCommands } from '../../ui/commands';
import { useClassStore } from './class-store';

export default function setUp(): void {
  const store = useClassStore();
  const hasResults = (): boolean => store.results !== null && !store.progress;
  useCommands([
    {
      id: 'grading.folder',
      title: 'Grade a folder of ZIPs…',
      menu: 'tools',
      keys: 'Mod+Shift+G',
      run: store.chooseFolder,
    },
    {
      id: 'grading.again',
      title: 'Grade the folder again',
      menu: 'tools',
      enabled: hasResults,
      run: store.gradeAgain,
    },
    {
      id: 'grading.cancel',
      title: 'Cancel grading',
      menu: 'tools',
      enabled: () => store.progress !== null,
      run: store.cancel,
    },
    {
      id: 'grading.save',
      title: 'Save the grading reports…',
      menu: 'tools',
      enabled: hasResults,
      run: store.saveReports,
    },
    {
      id: 'grading.open',
      title: 'Open the submission in the debugger',
      menu: 'tools',
      enabled: () => hasResults() && store.selected !== undefined && store.selected.status !== 'unreadable',
      run: () => store.selected && store.open(store.selected),
    },
  ]);
}
