import type { SerializedDockview } from 'dockview-vue';

export type GridNode = SerializedDockview['grid']['root'];

/** Where the panes start out for one kind of program. The user's changes are remembered under its `kind`. */
export interface Arrangement {
  kind: string;
  /** From left to right. Sizes are pixels in a dock of 1366 × 660, and are scaled to the real one. */
  columns: GridNode[];
  /** What the user had before layouts were remembered by kind. */
  formerLayout?: SerializedDockview;
}

/** Tabs: the panes named, the first in front, and then those whose `group` is `id`. Without any, it is left out. */
export function group(id: string, size: number, ...paneIds: string[]): GridNode {
  return { type: 'leaf', size, data: { id, views: paneIds } };
}

/** Splits across its parent's direction. */
export function split(size: number, ...data: GridNode[]): GridNode {
  return { type: 'branch', size, data };
}

/** The column that every kind of program has on the right. */
export const MACHINE_COLUMN = split(334, group('registers', 356), group('stack', 304));
