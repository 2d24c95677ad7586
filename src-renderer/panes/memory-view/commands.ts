import { api } from '../../api/api';
import { useCommands, type Command } from '../../ui/commands';
import { choosePath } from '../../ui/dialogs';
import { notify } from '../../ui/notices';
import { addressOf } from '../../pane-kit/subjects/actions';
import { useLayoutStore } from '../../stores/layout';
import { useSelectionStore } from '../../stores/selection';
import { useMachineStore } from '../../stores/machine';
import { isOverlayOn, overlayTitles, toggleOverlay } from './overlays';
import { useMemoryViewStore } from './store';

export const IN_MEMORY_VIEW_MENU = {
  menu: 'view',
  submenu: { id: 'memoryView', title: 'Memory view' },
  section: 'layout',
} as const;

async function exportPng(): Promise<void> {
  const path = await choosePath({
    kind: 'save',
    title: 'Export the memory view',
    extensions: ['png'],
    defaultName: 'memory.png',
  });
  if (!path) return;
  await api.images.exportPng({ path, byteAddress: useMemoryViewStore().firstAddress });
  notify(`Saved ${path}`);
}

async function exportGif(): Promise<void> {
  const path = await choosePath({
    kind: 'save',
    title: 'Export the run',
    extensions: ['gif'],
    defaultName: 'run.gif',
  });
  if (!path) return;
  const { frames, isComplete } = await api.images.exportGif({
    path,
    byteAddress: useMemoryViewStore().firstAddress,
  });
  notify(
    `Saved ${path}, with ${frames} pictures.${isComplete ? '' : ' The program runs on after the last.'}`,
  );
}

export function useMemoryViewCommands(): void {
  const machine = useMachineStore();
  const selection = useSelectionStore();
  const layout = useLayoutStore();
  const view = useMemoryViewStore();
  const anExport = { menu: 'file', enabled: () => machine.isLoaded } as const;

  useCommands(() => [
    ...Object.entries(overlayTitles()).map(([overlay, title]): Command => ({
      ...IN_MEMORY_VIEW_MENU,
      id: `memoryView.overlay.${overlay}`,
      title,
      checked: () => isOverlayOn(overlay),
      run: () => toggleOverlay(overlay),
    })),
    {
      id: 'subject.pixels',
      title: 'Show in the memory view',
      menu: 'debug',
      enabled: () => addressOf(selection.subject) !== undefined,
      run() {
        view.bringIntoSight(addressOf(selection.subject) ?? 0);
        layout.show('memory-view');
      },
    },
    { ...anExport, id: 'images.png', title: 'Export the memory view as PNG…', run: exportPng },
    { ...anExport, id: 'images.gif', title: 'Export the run as animated GIF…', run: exportGif },
  ]);
}
