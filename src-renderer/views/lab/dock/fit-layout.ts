import type { SerializedDockview } from 'dockview-vue';
import { split, type Arrangement, type GridNode } from '../../../pane-kit/arrangement';
import type { Pane } from '../../../pane-kit/pane';

type DockedPane = Pick<Pane, 'id' | 'title' | 'group'>;

/** The data of a leaf of the grid. */
interface Tabs {
  id: string;
  views: string[];
  activeView?: string;
}

const GRID = {
  width: 1366,
  height: 660,
  orientation: 'HORIZONTAL' as SerializedDockview['grid']['orientation'],
};
const FALLBACK_GROUP = 'memory';

const tabsIn = ({ data }: GridNode): Tabs[] => (Array.isArray(data) ? data.flatMap(tabsIn) : [data]);

/** The ids of the groups in which a pane would rather be, best first. */
export function homesOf(pane: DockedPane, { columns }: Arrangement): string[] {
  const named = columns.flatMap(tabsIn).filter(({ views }) => views.includes(pane.id));
  return [...named.map(({ id }) => id), pane.group, FALLBACK_GROUP];
}

/** The same node without the groups that have no tabs, or nothing if that is all of them. */
function withoutEmptyGroups(node: GridNode): GridNode[] {
  if (!Array.isArray(node.data)) return node.data.views.length > 0 ? [node] : [];
  const data = node.data.flatMap(withoutEmptyGroups);
  return data.length > 0 ? [{ ...node, data }] : [];
}

/**
 * A layout with exactly these panes, each once. They stay where `stored` has them, and the others go where the
 * arrangement wants them. Throws if `stored` is damaged.
 */
export function fitLayout(
  panes: DockedPane[],
  arrangement: Arrangement,
  stored?: SerializedDockview,
): SerializedDockview {
  const grid: SerializedDockview['grid'] = JSON.parse(
    JSON.stringify(stored?.grid ?? { ...GRID, root: split(GRID.height, ...arrangement.columns) }),
  );
  const groups = tabsIn(grid.root);
  const unplaced = new Map(panes.map((pane) => [pane.id, pane]));
  for (const tabs of groups) tabs.views = tabs.views.filter((id) => unplaced.delete(id));
  for (const pane of unplaced.values()) {
    const [home = groups[0]] = homesOf(pane, arrangement).flatMap((id) =>
      groups.filter((tabs) => tabs.id === id),
    );
    home.views.push(pane.id);
  }
  for (const tabs of groups) if (!tabs.views.includes(tabs.activeView ?? '')) tabs.activeView = tabs.views[0];

  const kept = groups.filter(({ views }) => views.length > 0).map(({ id }) => id);
  return {
    grid: { ...grid, root: withoutEmptyGroups(grid.root)[0] },
    panels: Object.fromEntries(panes.map(({ id, title }) => [id, { id, title, contentComponent: 'pane' }])),
    activeGroup: [stored?.activeGroup, FALLBACK_GROUP].find((id) => id && kept.includes(id)),
  };
}
