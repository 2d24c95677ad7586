<script setup lang="ts">
import { computed } from 'vue';
import type { Frame } from '../../../../src-main/protocol/debug';
import { useMachineStore } from '../../../stores/machine';
import { useProjectStore } from '../../../stores/project';

const LOOKS: Record<Frame['status'], { text: string; tone?: string }> = {
  empty: { text: 'No code' },
  paused: { text: 'Paused' },
  running: { text: 'Running', tone: 'accent' },
  waiting: { text: 'Waiting', tone: 'warning' },
  seeking: { text: 'Seeking', tone: 'accent' },
  halted: { text: 'Halted', tone: 'success' },
  faulted: { text: 'Fault', tone: 'error' },
};

const machine = useMachineStore();
const project = useProjectStore();
const isAtStart = computed(() => machine.status === 'paused' && machine.frame.step === 0);
const look = computed(() =>
  isAtStart.value ? { text: project.firstError ? 'Stopped' : 'Ready' } : LOOKS[machine.status],
);
</script>

<template>
  <span class="badge" :class="look.tone" role="status" aria-label="Machine">{{ look.text }}</span>
</template>

<style scoped>
.badge {
  flex: none;
  justify-content: center;
  width: 4.125rem;
}
</style>
