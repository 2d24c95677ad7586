<!-- The five-stage Beta in one cycle: each stage's instruction, the values in flight, and the bypass paths in use. -->
<script setup lang="ts">
import { computed } from 'vue';
import { STAGES, usePipeline } from '../../pane-kit/pipeline';
import CircuitDrawing from './CircuitDrawing.vue';
import { CAPTIONS, HEIGHT, PARTS, STAGE_EDGES, valuesOf, WIDTH, WIRES } from './pipelined';
import type { Cycle } from './pipelined';

const { format } = defineProps<{ format: (word: number) => string }>();

/** Of a character of an instruction, in the units of the view box. */
const CHARACTER_WIDTH = 8.5;

const pipeline = usePipeline();

const cycle = computed<Cycle | undefined>(() => {
  const { column } = pipeline;
  if (!column) return undefined;
  const [inIf] = column.slots;
  const paths = column.slots.map((slot, row) => {
    const held = slot?.kind === 'instruction' ? pipeline.stepAt(slot.step) : undefined;
    return [STAGES[row], held?.isLast ? undefined : held?.path];
  });
  return { ...Object.fromEntries(paths), column, fetchPc: inIf?.kind === 'fetch' ? inIf.fetched.pc : 0 };
});

const headings = computed(() =>
  STAGES.map((stage, row) => {
    const slot = cycle.value?.column.slots[row] ?? null;
    const isStalled = row < 2 && !!cycle.value?.column.stall;
    const isAnnulled =
      !isStalled && (slot?.kind === 'annulled' || (slot?.kind === 'fetch' && slot.isAnnulled));
    const state = isStalled || slot?.kind === 'stall' ? 'stall' : isAnnulled ? 'annulled' : '';
    const [left, right] = STAGE_EDGES.slice(row);
    const text = pipeline.textOf(slot, stage);
    const room = Math.floor((right - left - 8) / CHARACTER_WIDTH);
    const tight = text.length > room ? text.replaceAll(', ', ',') : text;
    return {
      stage,
      state,
      text,
      shown: tight.length > room ? `${tight.slice(0, room - 1)}…` : tight,
      left,
      right,
    };
  }),
);
const description = computed(() =>
  [
    ...headings.value.map(({ stage, text, state }) => `${stage} ${text || 'empty'} ${state}`.trim()),
    ...(cycle.value?.column.bypasses ?? []).map(({ stage }) => `bypass from ${stage}`),
  ].join('; '),
);
</script>

<template>
  <CircuitDrawing
    v-if="cycle"
    :width="WIDTH"
    :height="HEIGHT"
    :label="description"
    :wires="WIRES.map(({ name, route, isActive }) => ({ name, route, isActive: isActive(cycle!) }))"
  >
    <g v-for="{ stage, state, text, shown, left, right } in headings" :key="stage" :class="state">
      <title>{{ text }}</title>
      <rect class="heading" :x="left + 2" y="2" :width="right - left - 4" height="50" rx="5" />
      <text class="title stage" :x="(left + right) / 2" y="21">{{ stage }}{{ state && ` · ${state}` }}</text>
      <text class="value held instruction" :x="(left + right) / 2" y="42">{{ shown }}</text>
      <rect v-if="left > 0" class="part" :x="left - 5" y="84" width="10" height="180" />
    </g>
    <g
      v-for="{ title, route, titleAt: [x, y], isActive } in PARTS"
      :key="route"
      :class="{ active: isActive(cycle) }"
    >
      <path class="part" :d="route" />
      <text v-for="(line, row) in title" :key="line" class="title" :x :y="y + 16 * row">{{ line }}</text>
    </g>
    <text v-for="[text, [x, y]] in CAPTIONS" :key="text" class="held" :x :y>{{ text }}</text>
    <text v-for="[text, [x, y]] in valuesOf(cycle, format)" :key="`${x} ${y}`" class="value held" :x :y>{{
      text
    }}</text>
  </CircuitDrawing>
</template>

<style scoped>
.heading {
  fill: var(--surface-sunken);
  stroke: var(--border);
}

.stall .heading {
  fill: var(--error-soft);
  stroke: var(--error);
}

.annulled .heading {
  stroke: var(--border-strong);
  stroke-dasharray: 2 3;
}

.stage,
.instruction {
  font-size: 14px;
}
</style>
