import type { Pane } from '../../../pane-kit/pane';

const modules = import.meta.glob<Pane | Pane[]>('../../../{panes,maze}/*/pane.ts', {
  eager: true,
  import: 'default',
});

export const panes: Pane[] = Object.values(modules)
  .flat()
  .sort((a, b) => a.order - b.order);

export function paneById(id: string): Pane | undefined {
  return panes.find((pane) => pane.id === id);
}
