import type { Component } from 'vue';

/** Where a pane starts out. The panes of one group are tabs. */
export type PaneGroup = 'source' | 'bottom' | 'memory' | 'visited' | 'mask' | 'registers' | 'stack';

/** The default export of a folder's `pane.ts`: one of these, or a list. */
export interface Pane {
  id: string;
  /** Names the tab, and the ARIA region that the dock puts around the pane. */
  title: string;
  group: PaneGroup;
  /** The lowest of a group is in front. */
  order: number;
  /** It fills the pane, and is mounted when first shown. `usePaneVisible` tells when it is behind another. */
  component: () => Promise<{ default: Component }>;
  /** A few small controls, shown in the tab bar while the pane is in front. */
  tools?: () => Promise<{ default: Component }>;
  /**
   * For a pane that explains one instruction, in more detail than an audience can read at its usual size. A presenter
   * who chooses it gives it the whole view, shared with these panes, and then clicks through instructions.
   */
  presentedWith?: string[];
  /** A count to show on the tab; may read stores. */
  badge?: () => number;
}
