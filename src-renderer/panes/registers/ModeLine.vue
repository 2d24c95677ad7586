<!-- The processor's mode, and the segment that user mode has. -->
<script setup lang="ts">
import { computed } from 'vue';
import { hexAddress } from '../../pane-kit/number-format';
import { isSupervisor } from '../../pane-kit/segments';
import { useMachineStore } from '../../stores/machine';

const machine = useMachineStore();
const inKernel = computed(() => isSupervisor(machine.readableFrame));
const segment = computed(() => machine.readableFrame.segment);
</script>

<template>
  <div class="mode" role="group" aria-label="Mode and segment">
    <strong class="badge" :class="inKernel ? 'warning' : 'accent'">{{
      inKernel ? 'Supervisor' : 'User'
    }}</strong>
    <span v-if="!segment" class="muted truncate">{{
      inKernel ? 'Interrupts wait' : 'Can be interrupted'
    }}</span>
    <span v-else-if="segment.base === 0 && segment.bounds === 0xffffffff" class="muted truncate"
      >No segment is set yet</span
    >
    <template v-else>
      <span
        class="truncate"
        :class="{ muted: inKernel }"
        :title="inKernel ? 'The segment that user mode gets' : undefined"
        >{{ segment.name }}</span
      >
      <span><span class="muted">base</span> {{ hexAddress(segment.base) }}</span>
      <span><span class="muted">bounds</span> {{ hexAddress(segment.bounds) }}</span>
    </template>
  </div>
</template>

<style scoped>
.mode {
  display: flex;
  flex: none;
  align-items: center;
  gap: 0.7em;
  height: 2.1em;
  padding-inline: 0.5em;
  border-bottom: 1px solid var(--border);
  font-family: var(--font-ui);
  font-size: max(10px, 0.92em);
  contain: strict;
}

.badge {
  padding-inline: 0.6em;
  font-size: 1em;
}
</style>
