import type { Component } from 'vue';

/** The default export of a folder's `pane.ts`: one of these, or a function that lists them and may read stores. */
export interface Pane {
  id: string;
  /** Names the tab, and the ARIA region that the dock puts around the pane. */
  title: string;
  /** Where it starts out, unless the program's `Arrangement` names it. In one without this group, `memory`. */
  group: string;
  /** The lowest of a group is in front. */
  order: number;
  /** It fills the pane, and is mounted when first shown. `usePaneVisible` tells when it is behind another. */
  component: () => Promise<{ default: Component }>;
  /** Given to `component` and `tools`. */
  props?: object;
  /** It has no tab until it is asked for, and can be closed again, which unmounts it. */
  onRequest?: true;
  /** Whether the open program gives it something to show; may read stores. If not, it too has no tab until asked for. */
  fits?: () => boolean;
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
