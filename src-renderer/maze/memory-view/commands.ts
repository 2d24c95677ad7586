import { CELL_COUNT } from '../../../src-main/maze/layout';
import { api } from '../../api/api';
import { useCommands, type Command } from '../../ui/commands';
import { choosePath } from '../../ui/dialogs';
import { notify } from '../../ui/notices';
import { useLayoutStore } from '../../stores/layout';
import { useMachineStore } from '../../stores/machine';
import { useSelectionStore } from '../../stores/selection';
import { OVERLAY_TITLES, useOverlays, type Overlay } from './overlays';

export const TOOLS = {
  inspect: { label: 'Inspect', title: 'Click to inspect' },
  door: { label: 'Toggle doors', title: 'Click to open and close doors' },
  path: { label: 'Show a path', title: 'Show the path between two cells' },
};

type Tool = keyof typeof TOOLS;

/** Choosing the tool in hand puts it down. The path starts out from corner to corner. */
export function chooseTool(tool: Tool): void {
  const selection = useSelectionStore();
  selection.tool = selection.tool === tool ? 'inspect' : tool;
  selection.pathEnds = selection.tool === 'path' ? [0, CELL_COUNT - 1] : null;
  selection.select(null);
  useLayoutStore().show('memory-view');
}

async function exportPng(): Promise<void> {
  const path = await choosePath({
    kind: 'save',
    title: 'Export the memory view',
    extensions: ['png'],
    defaultName: 'memory.png',
  });
  if (!path) return;
  await api.images.exportPng({ path });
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
  const { frames, isComplete } = await api.images.exportGif({ path });
  notify(
    `Saved ${path}, with ${frames} pictures.${isComplete ? '' : ' The program runs on after the last.'}`,
  );
}

export function useMemoryViewCommands(): void {
  const machine = useMachineStore();
  const selection = useSelectionStore();
  const overlays = useOverlays();
  const inSubmenu = {
    menu: 'view',
    submenu: { id: 'memoryView', title: 'Memory view' },
    section: 'layout',
  } as const;
  const anExport = { menu: 'file', enabled: () => machine.isLoaded } as const;

  useCommands([
    ...(Object.keys(TOOLS) as Tool[]).map((tool): Command => ({
      ...inSubmenu,
      id: `memoryView.tool.${tool}`,
      title: TOOLS[tool].title,
      enabled: () => machine.maze !== null,
      checked: () => selection.tool === tool,
      run: () => chooseTool(tool),
    })),
    ...(Object.keys(OVERLAY_TITLES) as Overlay[]).map((overlay): Command => ({
      ...inSubmenu,
      id: `memoryView.overlay.${overlay}`,
      title: OVERLAY_TITLES[overlay],
      checked: () => overlays.value[overlay] !== false,
      run: () => (overlays.value[overlay] = overlays.value[overlay] === false),
    })),
    { ...anExport, id: 'images.png', title: 'Export the memory view as PNG…', run: exportPng },
    { ...anExport, id: 'images.gif', title: 'Export the run as animated GIF…', run: exportGif },
  ]);
}
