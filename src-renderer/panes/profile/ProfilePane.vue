<!-- The cost of each procedure. While this pane is open, the editor shows heat and the timeline a flame chart. -->
<script setup lang="ts">
import { computed, onScopeDispose, ref, watch } from 'vue';
import { grouped } from '../../../src-main/base/grouped';
import type { ProfileCost } from '../../../src-main/protocol/timing';
import { api } from '../../api/api';
import { askedWhileVisible } from '../../pane-kit/asked-while-visible';
import ChoiceSwitch from '../../pane-kit/ChoiceSwitch.vue';
import NoProgram from '../../pane-kit/NoProgram.vue';
import { MODE_TITLES, usePipelineStore } from '../../pane-kit/pipeline';
import { useCacheStore } from '../../stores/cache';
import { useMachineStore } from '../../stores/machine';
import { useProfileStore } from '../../stores/profile';
import EmptyState from '../../ui/EmptyState.vue';
import ProcedureTable from './ProcedureTable.vue';

const COST_TITLES: Record<ProfileCost, string> = {
  instructions: 'Instructions',
  stalls: 'Stalls',
  misses: 'Cache misses',
};

const machine = useMachineStore();
const profile = useProfileStore();
const pipeline = usePipelineStore();
const cache = useCacheStore();
const cost = ref<ProfileCost>('instructions');

const settings = computed(() => {
  if (cost.value === 'stalls') return { cost: cost.value, mode: pipeline.mode };
  return cost.value === 'misses' ? { cost: cost.value, cache: cache.settings } : { cost: cost.value };
});
watch(settings, (wanted) => api.timing.setProfile(wanted), { immediate: true });

// Also behind another tab, since the heat and the flame chart stay in sight.
const answer = askedWhileVisible([() => machine.readableFrame], () => api.timing.profile(), ref(true));
watch(answer, (view) => (profile.view = view ?? null));
onScopeDispose(() => {
  profile.view = null;
  void api.timing.setProfile(null);
});
</script>

<template>
  <NoProgram v-if="!machine.isLoaded" />
  <div v-else class="pane-body">
    <div class="pane-bar">
      <ChoiceSwitch v-model="cost" label="Cost" :titles="COST_TITLES" />
      <ChoiceSwitch v-if="cost === 'stalls'" v-model="pipeline.mode" label="Hazards" :titles="MODE_TITLES" />
      <span v-else-if="cost === 'misses'" class="muted truncate">
        {{ cache.settings.lines }} lines of {{ cache.settings.wordsPerLine }} words, as set in the Cache pane
      </span>
    </div>
    <EmptyState v-if="!profile.view?.step" class="rest" title="Nothing has run yet">
      Run the program. The source then shows the cost of each line, and the timeline a flame chart.
    </EmptyState>
    <template v-else>
      <p class="total">
        <strong>{{ grouped(profile.view.total) }}</strong> {{ COST_TITLES[profile.view.cost].toLowerCase() }}
        <template v-if="profile.view.cost !== 'instructions'"
          >in {{ grouped(profile.view.step) }} instructions</template
        >
        {{ machine.hasEnded ? '' : 'so far' }}
      </p>
      <ProcedureTable :report="profile.view" />
    </template>
  </div>
</template>

<style scoped>
.total {
  flex: none;
  padding: var(--space-1) var(--space-3);
}

.pane-body > .rest {
  min-height: 0;
}
</style>
