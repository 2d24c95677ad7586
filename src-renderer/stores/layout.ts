import { defineStore } from 'pinia';
import { ref, shallowRef, type Component } from 'vue';

/** What the dock does for this store. */
export interface Dock {
  show(paneId: string, takeFocus: boolean): void;
  restoreDefault(): void;
}

/** The arrangement of the Lab view. Panes go by the id in their `pane.ts`. */
export const useLayoutStore = defineStore('layout', () => {
  /** The pane that was last used. */
  const activePane = ref<string | null>(null);
  /** The pane that fills the view. */
  const enlargedPane = ref<string | null>(null);
  /** The pane that is ringed, to draw an audience's eyes. */
  const spotlitPane = ref<string | null>(null);
  /** Shown to the left of the panes. While there is one, Page Up and Page Down are its own. */
  const sidePanel = shallowRef<Component | null>(null);
  const isPresenting = ref(false);

  let dock: Dock | undefined;
  let waitingForDock: ((dock: Dock) => void)[] = [];

  function withDock(action: (dock: Dock) => void): void {
    if (dock) action(dock);
    else waitingForDock.push(action);
  }

  function attach(next: Dock | undefined): void {
    dock = next;
    const actions = waitingForDock;
    waitingForDock = [];
    actions.forEach(withDock);
  }

  /** Brings a pane to the front of its group. */
  function show(paneId: string, { takeFocus = false } = {}): void {
    if (enlargedPane.value !== paneId) enlargedPane.value = null;
    withDock((dock) => dock.show(paneId, takeFocus));
  }

  /** Null puts the other panes back. */
  function enlarge(paneId: string | null): void {
    if (paneId) show(paneId);
    enlargedPane.value = paneId;
  }

  function spotlight(paneId: string | null): void {
    if (paneId) show(paneId);
    spotlitPane.value = paneId;
  }

  function restoreDefault(): void {
    enlargedPane.value = null;
    withDock((dock) => dock.restoreDefault());
  }

  return {
    activePane,
    enlargedPane,
    spotlitPane,
    sidePanel,
    isPresenting,
    attach,
    show,
    enlarge,
    spotlight,
    restoreDefault,
  };
});
