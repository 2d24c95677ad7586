<!-- Everything that can pause a run. -->
<script setup lang="ts">
import BreakpointList from './BreakpointList.vue';
import { useCheckSwitches } from './check-switches';
import WatchpointList from './WatchpointList.vue';

const { checks, setCheck } = useCheckSwitches();
</script>

<template>
  <div class="watch">
    <h2>Breakpoints</h2>
    <BreakpointList />
    <h2>Watchpoints</h2>
    <WatchpointList />
    <h2>Run-time checks</h2>
    <label v-for="{ code, title, pauses, enabled } in checks" :key="code" class="row">
      <input type="checkbox" :checked="enabled" @change="setCheck(code, !enabled)" />
      {{ title }}
      <span v-if="!pauses" class="muted">(a note; never pauses)</span>
    </label>
  </div>
</template>

<style scoped>
.watch {
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
  padding: 0 var(--space-3) var(--space-2);
  overflow: auto;
  font-size: var(--text-sm);
}

h2 {
  margin-top: var(--space-2);
  font-size: inherit;
}
</style>
