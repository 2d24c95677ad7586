import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch, type Component } from 'vue';
import { useProjectStore } from './project';

/** What the dock does for this store. */
interface Dock {
  show(paneId: string, takeFocus: boolean): void;
  close(paneId: string): void;
  restoreDefault(): void;
}

/** The arrangement of the Lab view. Panes go by the id in their `pane.ts`. */
export const useLayoutStore = defineStore('layout', () => {
  /** The pane that was last used. */
  const activePane = ref<string | null>(null);
  /** While there are any, these panes share the view and all others are hidden. */
  const onlyPanes = shallowRef<string[]>([]);
  const enlargedPane = computed(() => (onlyPanes.value.length === 1 ? onlyPanes.value[0] : null));
  /** The pane that is ringed, to draw an audience's eyes. */
  const spotlitPane = ref<string | null>(null);
  /** Shown to the left of the panes. While there is one, Page Up and Page Down are its own. */
  const sidePanel = shallowRef<Component | null>(null);
  const isPresenting = ref(false);

  /** The panes that have been shown since the project was opened, the latest last. */
  const askedFor = shallowRef<string[]>([]);
  const project = useProjectStore();
  watch(
    () => project.id,
    () => (askedFor.value = []),
    { flush: 'sync' },
  );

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

  /** Brings a pane to the front of its group, giving it a tab if it has none. */
  function show(paneId: string, { takeFocus = false } = {}): void {
    if (!onlyPanes.value.includes(paneId)) onlyPanes.value = [];
    askedFor.value = [...askedFor.value.filter((id) => id !== paneId), paneId];
    withDock((dock) => dock.show(paneId, takeFocus));
  }

  /** Takes away the tab of a pane that was shown on request. */
  function close(paneId: string): void {
    askedFor.value = askedFor.value.filter((id) => id !== paneId);
    if (onlyPanes.value.includes(paneId)) showOnly(null);
    withDock((dock) => dock.close(paneId));
  }

  /** Null puts the other panes back. */
  function showOnly(paneIds: string[] | null): void {
    onlyPanes.value = paneIds ?? [];
    for (const paneId of paneIds ?? []) show(paneId);
  }

  function enlarge(paneId: string | null): void {
    showOnly(paneId ? [paneId] : null);
  }

  function spotlight(paneId: string | null): void {
    if (paneId) show(paneId);
    spotlitPane.value = paneId;
  }

  function restoreDefault(): void {
    showOnly(null);
    askedFor.value = [];
    withDock((dock) => dock.restoreDefault());
  }

  return {
    activePane,
    onlyPanes,
    enlargedPane,
    spotlitPane,
    sidePanel,
    isPresenting,
    askedFor,
    attach,
    close,
    show,
    showOnly,
    enlarge,
    spotlight,
    restoreDefault,
  };
});
