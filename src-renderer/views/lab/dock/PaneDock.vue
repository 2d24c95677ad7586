<!-- Holds the panes, lets the user resize and rearrange them, and remembers the result. -->
<script setup lang="ts">
import { useDebounceFn } from '@vueuse/core';
import { DockviewVue } from 'dockview-vue';
import type { DockviewApi, DockviewReadyEvent, SerializedDockview, VueComponent } from 'dockview-vue';
import 'dockview-vue/dist/styles/dockview.css';
import { nextTick, onUnmounted, watch } from 'vue';
import { useLayoutStore } from '../../../stores/layout';
import { useSetting } from '../../../stores/settings';
import { panes } from './pane-registry';
import { defaultLayout } from './default-layout';
import './dock.css';
import { useLayoutCommands } from './layout-commands';
import PaneActions from './PaneActions.vue';
import PaneHost from './PaneHost.vue';
import PaneTab from './PaneTab.vue';
import { PartialView } from './partial-view';

const SAVE_DELAY_MS = 300;
const THEME = { name: 'lab', className: 'lab-dock' };
// Dockview's type for a component refuses those that declare their props.
const [pane, tab, actions] = [PaneHost, PaneTab, PaneActions] as unknown as VueComponent[];
const COMPONENTS = { pane };

const layout = useLayoutStore();
const saved = useSetting<SerializedDockview | null>('lab.layout', null);
let dock: DockviewApi;
let partialView: PartialView | undefined;

/** A saved layout that is damaged, or has other panes than this version, gives way to the default. */
function loadSaved(): boolean {
  if (!saved.value) return false;
  try {
    dock.fromJSON(JSON.parse(JSON.stringify(saved.value)));
  } catch {
    return false;
  }
  for (const { id, title } of panes) dock.getPanel(id)?.setTitle(title);
  return dock.panels.length === panes.length && panes.every(({ id }) => dock.getPanel(id));
}

const save = useDebounceFn(() => {
  if (!partialView?.isOn) saved.value = dock.toJSON();
}, SAVE_DELAY_MS);

async function show(paneId: string, takeFocus: boolean): Promise<void> {
  const panel = dock.getPanel(paneId);
  panel?.api.setActive();
  if (!takeFocus) return;
  await nextTick();
  const content = panel?.view.content.element;
  const target = content?.querySelector<HTMLElement>('[tabindex="0"], [contenteditable], input, button');
  (target ?? content?.querySelector<HTMLElement>('.pane'))?.focus();
}

function onReady({ api }: DockviewReadyEvent): void {
  dock = api;
  dock.onDidActivePanelChange(({ panel }) => {
    layout.activePane = panel?.id ?? null;
    // Another tab of the enlarged group.
    if (panel && panel.group === dock.getPanel(layout.enlargedPane ?? '')?.group)
      layout.onlyPanes = [panel.id];
  });
  // Dockview would uncover the group's last tab, which is the least wanted.
  dock.onDidMovePanel(({ panel, from }) => {
    if (from !== panel.group && from.size > 0)
      from.model.openPanel(from.panels[0], { skipSetGroupActive: true });
  });
  if (!loadSaved()) dock.fromJSON(defaultLayout());
  dock.onDidLayoutChange(save);
  partialView = new PartialView(dock);
  partialView.show(layout.onlyPanes);
  layout.attach({
    show,
    restoreDefault() {
      partialView?.show([]);
      dock.fromJSON(defaultLayout(), { reuseExistingPanels: true });
    },
  });
}

watch(
  () => String(layout.onlyPanes),
  () => partialView?.show(layout.onlyPanes),
);
onUnmounted(() => layout.attach(undefined));
useLayoutCommands(() => dock);
</script>

<template>
  <div class="dock">
    <DockviewVue
      style="height: 100%"
      :theme="THEME"
      :components="COMPONENTS"
      :default-tab-component="tab"
      :right-header-actions-component="actions"
      disable-floating-groups
      disable-tabs-overflow-list
      @ready="onReady"
    />
  </div>
</template>

<style scoped>
.dock {
  flex: 1;
  min-width: 0;
  isolation: isolate;
}
</style>
