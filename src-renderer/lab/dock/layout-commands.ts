import { useCommands, type Command } from '../../shared/commands';
import { useLayoutStore } from '../../stores/layout';
import { panes } from '../pane-registry';

export function useLayoutCommands(): void {
  const layout = useLayoutStore();

  /** While one pane is enlarged, the next takes its place. */
  function goTo(paneId: string): void {
    if (layout.enlargedPane) layout.enlarge(paneId);
    layout.show(paneId, { takeFocus: true });
  }

  function moveBy(step: number): void {
    const index = panes.findIndex(({ id }) => id === layout.activePane);
    goTo(panes[(index + step + panes.length) % panes.length].id);
  }

  const commands: Omit<Command, 'menu'>[] = [
    ...panes.map(({ id, title }) => ({
      id: `layout.show.${id}`,
      title,
      submenu: 'Go to pane',
      run: () => goTo(id),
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
    { id: 'layout.restore', title: 'Restore the default layout', run: layout.restoreDefault },
  ];
  useCommands(commands.map((command) => ({ ...command, menu: 'View' })));
}
