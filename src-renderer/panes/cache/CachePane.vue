<script setup lang="ts">
import { shallowRef } from 'vue';
import { askedWhileVisible } from '../../pane-kit/asked-while-visible';
import NoProgram from '../../pane-kit/NoProgram.vue';
import { api } from '../../api/api';
import EmptyState from '../../ui/EmptyState.vue';
import { useMachineStore } from '../../stores/machine';
import AddressSplit from './AddressSplit.vue';
import CacheLines from './CacheLines.vue';
import HitRates from './HitRates.vue';
import { CHOICES, useCacheStore } from '../../stores/cache';

const machine = useMachineStore();
const cache = useCacheStore();
const rowsInSight = shallowRef({ first: 0, count: 0 });

const shown = askedWhileVisible([() => cache.isOn && machine.readableFrame, rowsInSight], async () => {
  const { ways } = cache.settings;
  const { first, count } = rowsInSight.value;
  const firstSet = Math.floor(first / ways);
  const report = cache.isOn && (await api.timing.cache({ firstSet, setCount: Math.ceil(count / ways) + 1 }));
  return report ? { report, firstSet, ways } : undefined;
});
</script>

<template>
  <div class="pane-body cache">
    <div class="settings">
      <label class="switch row"><input v-model="cache.isOn" type="checkbox" />Cache on</label>
      <label v-for="({ label, options }, name) in CHOICES" :key="name">
        <span class="muted">{{ label }}</span>
        <select v-model="cache.chosen[name]" class="small" :aria-label="label">
          <option
            v-for="[value, text] in options"
            :key="text"
            :value
            :disabled="name === 'ways' && Number(value) > cache.chosen.lines"
          >
            {{ text }}
          </option>
        </select>
      </label>
    </div>
    <EmptyState v-if="!cache.isOn" class="rest" title="The cache is off">
      Switch it on to count hits and misses, also for the run so far. It changes no result.
    </EmptyState>
    <NoProgram v-else-if="!machine.isLoaded" class="rest" />
    <template v-else-if="shown">
      <div class="figures">
        <HitRates :counts="shown.report.counts" />
        <AddressSplit :bits="shown.report.bits" :recent="shown.report.recent" />
      </div>
      <CacheLines v-bind="shown" @range="(first, count) => (rowsInSight = { first, count })" />
    </template>
  </div>
</template>

<style scoped>
.cache {
  overflow-y: auto;
  font-size: max(var(--text-sm), 1.5 * var(--width-percent));
}

.cache > :deep([role='listbox']) {
  min-height: 6em;
}

.settings,
.figures {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-3);
  padding: var(--space-1) var(--space-2);
}

.settings {
  align-items: end;
  font-size: var(--text-sm);
  border-bottom: 1px solid var(--border);
}

.settings label:not(.switch) {
  display: flex;
  flex-direction: column;
}

.switch {
  height: 1.5rem;
  font-weight: 600;
}

.figures {
  align-items: start;
}

.cache > .rest {
  min-height: 0;
}
</style>
