<script setup lang="ts">
import { Gauge } from '@lucide/vue';
import { computed } from 'vue';
import { grouped } from '../../../../src-main/base/grouped';
import { api } from '../../../api/api';
import { useMachineStore } from '../../../stores/machine';
import { notchOf, SPEEDS } from '../speeds';

const machine = useMachineStore();
const speed = computed(() => machine.frame.speed);
const notch = computed({
  get: () => notchOf(speed.value),
  set: (index) => void api.debug.setSpeed({ speed: SPEEDS[index] }),
});
const inFull = computed(() =>
  speed.value === null ? 'Flat out' : `${grouped(speed.value)} instructions a second`,
);
const inShort = computed(() =>
  speed.value === null ? 'Flat out' : `${speed.value.toLocaleString('en', { notation: 'compact' })}/s`,
);
</script>

<template>
  <div class="speed" :title="`Speed: ${inFull}`">
    <Gauge class="muted" aria-hidden="true" />
    <input
      v-model.number="notch"
      type="range"
      :max="SPEEDS.length - 1"
      aria-label="Speed"
      :aria-valuetext="inFull"
    />
    <span class="muted" aria-hidden="true">{{ inShort }}</span>
  </div>
</template>

<style scoped>
.speed {
  display: flex;
  flex: 100 0 7rem;
  align-items: center;
  gap: var(--space-1);
  max-width: 13rem;
  font-size: var(--text-sm);
}

input {
  flex: 1;
  width: 0;
}

span {
  width: 2.75rem;
  white-space: nowrap;
}
</style>
