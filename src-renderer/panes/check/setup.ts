import { defineAsyncComponent } from 'vue';
import { api } from '../../api/api';
import { useCommands } from '../../ui/commands';
import { openDialog } from '../../ui/dialogs';
import { saveProject } from '../../stores/saving';
import { showView } from '../../ui/views';
import { useLayoutStore } from '../../stores/layout';
import { useProjectStore } from '../../stores/project';
import { useVerdictStore } from '../../stores/verdict';

const PackDialog = defineAsyncComponent(() => import('./PackDialog.vue'));

export default function setUp(): void {
  const verdict = useVerdictStore();
  const project = useProjectStore();
  const layout = useLayoutStore();
  const firstReplayable = (): (typeof verdict.findings)[number] | undefined =>
    verdict.findings.find(({ step }) => step !== null);

  function showCheck(): void {
    showView('lab');
    layout.show('check');
  }

  useCommands([
    { id: 'check.show', title: 'Show the verdict', menu: 'tools', keys: 'Mod+Shift+K', run: showCheck },
    {
      id: 'check.replay',
      title: 'Replay the first finding',
      menu: 'tools',
      keys: 'Mod+F8',
      enabled: () => firstReplayable() !== undefined,
      async run() {
        const finding = firstReplayable();
        if (!finding) return;
        showCheck();
        await verdict.replay(finding);
        await project.reveal({ file: finding.file, line: finding.line, column: finding.column });
      },
    },
    {
      id: 'check.leaveTest',
      title: 'Stop debugging the test',
      menu: 'tools',
      enabled: () => verdict.debugged !== null,
      run: () => api.grading.leaveTest(),
    },
    {
      id: 'check.pack',
      title: 'Pack the ZIP to hand in…',
      menu: 'file',
      enabled: () => verdict.state !== 'none',
      async run() {
        if (await saveProject()) await openDialog(PackDialog);
      },
    },
  ]);
}
