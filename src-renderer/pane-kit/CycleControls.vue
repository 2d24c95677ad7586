<!-- Steps the pipeline by cycle, and chooses how it meets hazards. -->
<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import { grouped } from '../../src-main/base/grouped';
import { shortcutOf } from '../ui/commands';
import IconButton from '../ui/IconButton.vue';
import ChoiceSwitch from './ChoiceSwitch.vue';
import { MODE_TITLES, usePipelineStore } from './pipeline';

const pipeline = usePipelineStore();
</script>

<template>
  <IconButton
    class="small"
    :icon="ChevronLeft"
    label="Previous cycle"
    :shortcut="shortcutOf('pipeline.back')"
    :disabled="!pipeline.canGoBack"
    @click="pipeline.move(-1)"
  />
  <strong class="cycle">Cycle {{ grouped(pipeline.column?.cycle ?? 1) }}</strong>
  <IconButton
    class="small"
    :icon="ChevronRight"
    label="Next cycle"
    :shortcut="shortcutOf('pipeline.forward')"
    :disabled="!pipeline.canGoForward"
    @click="pipeline.move(1)"
  />
  <ChoiceSwitch v-model="pipeline.mode" label="Hazards" :titles="MODE_TITLES" />
</template>

<style scoped>
.cycle {
  min-width: 5em;
  text-align: center;
  white-space: nowrap;
  font-variant-numeric: tabular-nums;
}
</style>
