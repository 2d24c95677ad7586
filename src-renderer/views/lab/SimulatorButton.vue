<!-- Names the simulator that the program is taken to be for, and opens the menu that fixes it. -->
<script setup lang="ts">
import { Cpu } from '@lucide/vue';
import { PROFILE_IDS } from '../../../src-main/beta/profiles';
import { SIMULATORS } from '../../../src-main/beta/simulators';
import CommandMenu from '../../pane-kit/CommandMenu.vue';
import { useProjectStore } from '../../stores/project';

const project = useProjectStore();
const ids = ['automatic', ...PROFILE_IDS].map((id) => `simulator.${id}`);
</script>

<template>
  <CommandMenu :ids>
    <button
      class="simulator"
      :aria-label="`Simulator: ${SIMULATORS[project.simulator.id].title}`"
      :title="`The program runs as in this simulator, because ${project.simulator.reason}.`"
    >
      <Cpu aria-hidden="true" />{{ SIMULATORS[project.simulator.id].title }}
    </button>
  </CommandMenu>
</template>

<style scoped>
.simulator {
  flex: none;
  height: 1.6rem;
  min-height: 0;
  margin-right: var(--space-1);
  padding-inline: var(--space-2);
  border-color: transparent;
  color: var(--text-muted);
  font-size: inherit;
  white-space: nowrap;
}

.simulator:not(:hover) {
  background: none;
}
</style>
