import { watch } from 'vue';
import type { ExportFormat } from '../../../src-main/protocol/language';
import { useProblemsStore } from '../../stores/problems';
import { api } from '../../api/api';
import { useCommands } from '../../ui/commands';
import { choosePath } from '../../ui/dialogs';
import { notify } from '../../ui/notices';
import { useProjectStore } from '../../stores/project';
import { useSimulatorCommands } from './simulator-commands';

const EXPORTS: { format: ExportFormat; title: string; extension: string }[] = [
  { format: 'bin', title: 'Raw bytes (bin)', extension: 'bin' },
  { format: 'contents', title: 'JSim memory contents', extension: 'txt' },
  { format: 'coe', title: 'Xilinx memory (coe)', extension: 'coe' },
  { format: 'logisim', title: 'Logisim memory', extension: 'hex' },
  { format: 'listing', title: 'Listing', extension: 'lst' },
];

/** The File menu's exports of the assembled program, and the quick fixes that other panes ask for. */
export default function setup(): void {
  const project = useProjectStore();
  useSimulatorCommands();
  watch(
    () => useProblemsStore().requestedFix,
    async (fix) => fix && (await import('./documents')).useDocumentsStore().applyFix(fix),
  );

  async function exportAs({ format, title, extension }: (typeof EXPORTS)[number]): Promise<void> {
    const defaultName = `${project.mainFile.replace(/\.\w+$/, '')}.${extension}`;
    const path = await choosePath({
      kind: 'save',
      title: `Export: ${title}`,
      extensions: [extension],
      defaultName,
    });
    if (!path) return;
    await api.language.export({ format, path });
    notify(`Exported to ${path}.`);
  }

  useCommands(
    EXPORTS.map((entry) => ({
      id: `export.${entry.format}`,
      title: `${entry.title}…`,
      menu: 'file',
      submenu: { id: 'exportProgram', title: 'Export program' },
      enabled: () => !useProblemsStore().hasErrors,
      run: () => exportAs(entry),
    })),
  );
}
