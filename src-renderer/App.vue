<script setup lang="ts">
import { useCommands } from './ui/commands';
import { openDialog, overlays } from './ui/dialogs';
import { activeView, showView } from './ui/views';
import AboutDialog from './shell/AboutDialog.vue';
import { useTheme, useZoom } from './shell/appearance';
import { useCommandInput } from './shell/command-input';
import DisconnectedDialog from './shell/DisconnectedDialog.vue';
import DropTarget from './shell/DropTarget.vue';
import { useExampleCommands } from './shell/example-commands';
import { useLinks } from './shell/link-commands';
import NoticeList from './shell/NoticeList.vue';
import { useProjectCommands } from './shell/project-commands';
import { setups, views } from './shell/registry';
import TopBar from './shell/TopBar.vue';
import ViewFrame from './shell/ViewFrame.vue';
import { useWorkGuard } from './shell/work-guard';

useCommandInput();
useProjectCommands();
useExampleCommands();
useLinks();
useWorkGuard();
useCommands(
  views.map(({ id, title }, index) => ({
    id: `view.${id}`,
    title,
    menu: 'view',
    keys: `Mod+${index + 1}`,
    checked: () => activeView.value === id,
    run: () => showView(id),
  })),
);
useTheme();
useZoom();
for (const setUp of setups) setUp();
useCommands([
  {
    id: 'manual.show',
    title: 'Manual',
    menu: 'help',
    keys: 'Mod+F1',
    run: async () => openDialog((await import('./shell/manual/ManualDialog.vue')).default),
  },
  { id: 'about.show', title: 'About Beta Lab', menu: 'help', run: () => openDialog(AboutDialog) },
]);
</script>

<template>
  <div class="frame">
    <TopBar />
    <main>
      <ViewFrame v-for="view in views" :id="view.id" :key="view.id"
        ><component :is="view.component"
      /></ViewFrame>
    </main>
  </div>
  <component :is="component" v-for="[key, { component, props }] in overlays" :key v-bind="props" />
  <DropTarget />
  <NoticeList />
  <DisconnectedDialog />
</template>

<style scoped>
.frame {
  display: flex;
  flex-direction: column;
  height: 100%;
}

main {
  position: relative;
  flex: 1;
}
</style>
