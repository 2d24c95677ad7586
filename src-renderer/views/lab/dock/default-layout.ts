import { Orientation, type SerializedDockview } from 'dockview-vue';
import type { PaneGroup } from '../../../pane-kit/pane';
import { panes } from './pane-registry';

type GridNode = SerializedDockview['grid']['root'];

/** Sizes are pixels in the smallest window that shows every pane whole. The dock scales them. */
const WIDTH = 1366;
const HEIGHT = 660;

function group(id: PaneGroup, size: number): GridNode {
  const views = panes.filter((pane) => pane.group === id).map((pane) => pane.id);
  return { type: 'leaf', size, data: { id, views, activeView: views[0] } };
}

/** Splits across its parent's direction. */
function split(size: number, ...data: GridNode[]): GridNode {
  return { type: 'branch', size, data };
}

export function defaultLayout(): SerializedDockview {
  const root = split(
    HEIGHT,
    split(432, group('source', 480), group('bottom', 180)),
    split(600, group('memory', 356), split(304, group('visited', 276), group('mask', 324))),
    split(334, group('registers', 356), group('stack', 304)),
  );
  return {
    grid: { root, width: WIDTH, height: HEIGHT, orientation: Orientation.HORIZONTAL },
    panels: Object.fromEntries(panes.map(({ id, title }) => [id, { id, title, contentComponent: 'pane' }])),
    activeGroup: 'memory',
  };
}
