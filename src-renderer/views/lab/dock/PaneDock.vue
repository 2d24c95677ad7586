<!-- Holds the panes, lets the user resize and rearrange them, and remembers the result. -->
<script setup lang="ts">
import { useDebounceFn } from '@vueuse/core';
import { DockviewVue } from 'dockview-vue';
import type { DockviewApi, DockviewReadyEvent, VueComponent } from 'dockview-vue';
import 'dockview-vue/dist/styles/dockview.css';
import { computed, nextTick, onUnmounted, watch } from 'vue';
import { useLayoutStore } from '../../../stores/layout';
import { useMachineStore } from '../../../stores/machine';
import { currentArrangement } from './arrangements';
import { Arranger } from './arranger';
import './dock.css';
import { useLayoutCommands } from './layout-commands';
import { isUsual, paneById, panes } from './pane-registry';
import PaneActions from './PaneActions.vue';
import PaneHost from './PaneHost.vue';
import PaneTab from './PaneTab.vue';

const SAVE_DELAY_MS = 300;
const THEME = { name: 'lab', className: 'lab-dock' };
// Dockview's type for a component refuses those that declare their props.
const [pane, tab, actions] = [PaneHost, PaneTab, PaneActions] as unknown as VueComponent[];
const COMPONENTS = { pane };

const layout = useLayoutStore();
const machine = useMachineStore();
/** The first frame tells what kind of program is open. */
const isKnown = computed(() => machine.frame.revision >= 0);
let dock: DockviewApi | undefined;
let arranger: Arranger | undefined;

async function show(paneId: string, takeFocus: boolean): Promise<void> {
  arranger?.show(paneId);
  if (!takeFocus) return;
  await nextTick();
  const content = dock?.getPanel(paneId)?.view.content.element;
  const target = content?.querySelector<HTMLElement>('[tabindex="0"], [contenteditable], input, button');
  (target ?? content?.querySelector<HTMLElement>('.pane'))?.focus();
}

function onReady({ api }: DockviewReadyEvent): void {
  dock = api;
  api.onDidActivePanelChange(({ panel }) => {
    layout.activePane = panel?.id ?? null;
    // Another tab of the enlarged group.
    if (panel && panel.group === api.getPanel(layout.enlargedPane ?? '')?.group)
      layout.onlyPanes = [panel.id];
  });
  // Dockview would uncover the group's last tab, which is the least wanted.
  api.onDidMovePanel(({ panel, from }) => {
    if (from !== panel.group && from.size > 0)
      from.model.openPanel(from.panels[0], { skipSetGroupActive: true });
  });
  const created = (arranger = new Arranger(api, currentArrangement()));
  api.onDidLayoutChange(useDebounceFn(() => created.save(), SAVE_DELAY_MS));
  layout.attach({
    show,
    close: (paneId) => api.getPanel(paneId)?.api.close(),
    restoreDefault: () => created.restoreDefault(),
  });
  created.showOnly(layout.onlyPanes);
}

// What was asked for as a project opened still holds when its program turns out to want another layout.
watch(
  [() => currentArrangement().kind, () => String(panes.value.filter(isUsual).map(({ id }) => id))],
  ([kind], [formerKind]) => {
    const only = layout.onlyPanes.filter((id) => paneById(id));
    const asked = layout.askedFor.filter((id) => kind !== formerKind || !dock?.getPanel(id));
    arranger?.refit(currentArrangement(), [...asked, ...only]);
    arranger?.showOnly((layout.onlyPanes = only));
  },
);
watch(
  () => String(layout.onlyPanes),
  () => arranger?.showOnly(layout.onlyPanes),
);
onUnmounted(() => layout.attach(undefined));
useLayoutCommands(() => dock);
</script>

<template>
  <div class="dock">
    <DockviewVue
      v-if="isKnown"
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
