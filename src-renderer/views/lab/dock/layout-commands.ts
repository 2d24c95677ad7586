import type { DockviewApi } from 'dockview-vue';
import { useCommands, inMenu, type BareCommand } from '../../../ui/commands';
import { useLayoutStore } from '../../../stores/layout';
import { giveRoomToRead } from '../presenter/room-to-read';
import { isUsual, panes } from './pane-registry';

/** Pixels. */
const RESIZE_STEP = 60;

export function useLayoutCommands(dock: () => DockviewApi | undefined): void {
  const layout = useLayoutStore();

  /** While one pane is enlarged, the next takes its place. */
  function goTo(paneId: string): void {
    if (!giveRoomToRead(paneId) && layout.enlargedPane) layout.enlarge(paneId);
    layout.show(paneId, { takeFocus: true });
  }

  /** Only among the panes in front, so that a round of the window leaves it as it was. */
  function moveBy(step: number): void {
    const inFront = dock()?.groups.flatMap(({ activePanel }) => activePanel?.id ?? []) ?? [];
    const index = inFront.findIndex((id) => id === layout.activePane);
    goTo(inFront[(index + step + inFront.length) % inFront.length]);
  }

  function resize(across: number, down: number): void {
    const group = dock()?.activeGroup;
    group?.api.setSize({
      width: group.width + across * RESIZE_STEP,
      height: group.height + down * RESIZE_STEP,
    });
  }

  function moveToNextGroup(): void {
    const { activePanel, groups = [] } = dock() ?? {};
    activePanel?.api.moveTo({ group: groups[(groups.indexOf(activePanel.group) + 1) % groups.length] });
  }

  const arranging: BareCommand[] = [
    { id: 'layout.wider', title: 'Make it wider', run: () => resize(1, 0) },
    { id: 'layout.narrower', title: 'Make it narrower', run: () => resize(-1, 0) },
    { id: 'layout.taller', title: 'Make it taller', run: () => resize(0, 1) },
    { id: 'layout.shorter', title: 'Make it shorter', run: () => resize(0, -1) },
    { id: 'layout.move', title: 'Move it to the next group', run: moveToNextGroup },
  ];

  const commands = (): BareCommand[] => [
    ...panes.value.map(({ id, title }) => ({
      id: `layout.show.${id}`,
      title,
      submenu: { id: 'goToPane', title: 'Go to pane' },
      run: () => goTo(id),
    })),
    ...arranging.map((command) => ({
      ...command,
      submenu: { id: 'arrangeThePane', title: 'Arrange the pane' },
      enabled: () => layout.onlyPanes.length === 0,
    })),
    { id: 'layout.next', title: 'Next pane', keys: 'Mod+F6', run: () => moveBy(1) },
    { id: 'layout.previous', title: 'Previous pane', keys: 'Mod+Shift+F6', run: () => moveBy(-1) },
    {
      id: 'layout.enlarge',
      title: 'Enlarge the pane',
      keys: 'F4',
      checked: () => layout.enlargedPane !== null,
      run: () => layout.enlarge(layout.enlargedPane ? null : layout.activePane),
    },
    {
      id: 'layout.close',
      title: 'Close the pane',
      enabled: () => panes.value.some((pane) => pane.id === layout.activePane && !isUsual(pane)),
      run: () => layout.close(layout.activePane ?? ''),
    },
    { id: 'layout.restore', title: 'Restore the default layout', run: layout.restoreDefault },
  ];
  useCommands(() => inMenu('view', commands()));
}
