<!-- A row for each stage and a column for each cycle. An instruction keeps its tint as it moves down the diagonal. -->
<script setup lang="ts">
import { clamp, useElementSize } from '@vueuse/core';
import { computed, useTemplateRef } from 'vue';
import type { ClassValue } from 'vue';
import type { Hazard, PipelineColumn, PipelineView } from '../../../src-main/protocol/timing';
import { STAGES, usePipelineStore } from '../../pane-kit/pipeline';
import { explainBypass, explainSlot } from './explain';
import type { DiagramNote } from './explain';

const { view, present, hidesHazards } = defineProps<{
  view: PipelineView;
  present: PipelineColumn;
  /** Leaves the last column unmarked, as its marks would give the next one away. */
  hidesHazards: boolean;
}>();
const emit = defineEmits<{ point: [explanation: DiagramNote | null] }>();

// In the units of the view box, which scales with the pane's height.
const [LABEL_WIDTH, COLUMN_WIDTH, HEAD_HEIGHT, ROW_HEIGHT] = [38, 76, 18, 26];
const HEIGHT = HEAD_HEIGHT + STAGES.length * ROW_HEIGHT + 2;
const CELL_WIDTH = COLUMN_WIDTH - 17;
const LEAST_COLUMNS = 7;
const TINTS = 4;

const pipeline = usePipelineStore();
const { width, height } = useElementSize(useTemplateRef('host'));

const columnCount = computed(() => {
  const widest = width.value / (LABEL_WIDTH + LEAST_COLUMNS * COLUMN_WIDTH);
  const scale = clamp(Math.min(height.value / HEIGHT, widest), 1, 2);
  return Math.max(2, Math.floor((width.value / scale - LABEL_WIDTH) / COLUMN_WIDTH));
});
const columns = computed(() =>
  view.columns.filter(({ cycle }) => cycle <= present.cycle).slice(-columnCount.value),
);
const middleOf = (row: number): number => HEAD_HEIGHT + (row + 0.5) * ROW_HEIGHT;

function cellsOf(
  column: PipelineColumn,
): { text: string; row: number; classes: ClassValue; explain(): DiagramNote }[] {
  return column.slots.flatMap((slot, row) => {
    if (!slot) return [];
    const isNop = slot.kind === 'stall' || slot.kind === 'annulled';
    const isMarked = !hidesHazards || column.cycle !== present.cycle;
    const isAnnulled = isMarked && slot.kind === 'fetch' && slot.isAnnulled && !column.stall;
    const look = isNop ? `nop ${slot.kind}` : isAnnulled ? 'annulled struck' : `tint-${slot.step % TINTS}`;
    return {
      text: pipeline.textOf(slot, STAGES[row]).replace(/\(.*/, ''),
      row,
      classes: [look, { held: isMarked && column.stall && row < 2 }],
      explain: () => explainSlot(view, column, slot, STAGES[row]),
    };
  });
}

/** From the right side of the cell that has the value, up into RF. */
function arrowOf({ stage, port }: Hazard): string {
  const end = middleOf(1) + (port === 0 ? 4 : -5);
  const lane = CELL_WIDTH + (port === 0 ? 9 : 14);
  return `M${CELL_WIDTH} ${middleOf(STAGES.indexOf(stage)) + 3 * port}H${lane}V${end}H${CELL_WIDTH + 1}m4 -3l-4 3l4 3`;
}

const description = computed(() =>
  STAGES.map((stage, row) => `${stage} ${pipeline.textOf(present.slots[row], stage) || 'empty'}`).join('; '),
);
</script>

<template>
  <div ref="host" class="host">
    <svg
      :viewBox="`0 0 ${LABEL_WIDTH + columnCount * COLUMN_WIDTH} ${HEIGHT}`"
      preserveAspectRatio="xMinYMid"
      role="img"
      :aria-label="`Cycle ${present.cycle}: ${description}`"
      @pointerleave="emit('point', null)"
    >
      <text v-for="(stage, row) in STAGES" :key="stage" class="stage" :x="LABEL_WIDTH - 7" :y="middleOf(row)">
        {{ stage }}
      </text>
      <g
        v-for="(column, index) in columns"
        :key="index"
        :class="{ present: column.cycle === present.cycle }"
        :transform="`translate(${LABEL_WIDTH + index * COLUMN_WIDTH})`"
      >
        <rect
          class="column"
          x="-3"
          :width="COLUMN_WIDTH + 2"
          :height="HEIGHT"
          rx="4"
          @pointerenter="emit('point', null)"
        />
        <text class="cycle" :x="CELL_WIDTH / 2" :y="HEAD_HEIGHT / 2 + 1">
          {{ column.cycle < 1e8 ? column.cycle : `…${String(column.cycle).slice(-6)}` }}
        </text>
        <g
          v-for="{ text, row, classes, explain } in cellsOf(column)"
          :key="row"
          class="cell"
          :class="classes"
          @pointerenter="emit('point', explain())"
        >
          <rect :y="middleOf(row) - ROW_HEIGHT / 2 + 2" :width="CELL_WIDTH" :height="ROW_HEIGHT - 4" rx="3" />
          <text :x="CELL_WIDTH / 2" :y="middleOf(row)">{{ text }}</text>
        </g>
        <g
          v-for="hazard in column.bypasses"
          :key="hazard.port"
          class="bypass"
          @pointerenter="emit('point', explainBypass(view, column, hazard))"
        >
          <path class="reach" :d="arrowOf(hazard)" />
          <path :d="arrowOf(hazard)" />
        </g>
      </g>
    </svg>
  </div>
</template>

<style scoped>
.host {
  position: relative;
  flex: 1;
  min-height: 7.5rem;
  max-height: 19rem;
  margin: 0 var(--space-1);
}

svg {
  position: absolute;
  width: 100%;
  height: 100%;
  font-size: 12.5px;
}

text {
  fill: var(--text);
  dominant-baseline: central;
  text-anchor: middle;
}

.stage {
  font-weight: 700;
  text-anchor: end;
}

.cycle {
  fill: var(--text-muted);
  font-size: 11px;
}

.column {
  fill: transparent;
}

.present .column {
  fill: var(--highlight-soft);
}

.present .cycle {
  fill: var(--text);
  font-weight: 700;
}

.cell {
  font-family: var(--font-mono);
}

.cell rect {
  fill: color-mix(in srgb, var(--tint, var(--surface)) 20%, var(--surface));
}

.tint-0 {
  --tint: var(--syntax-keyword);
}

.tint-1 {
  --tint: var(--syntax-string);
}

.tint-2 {
  --tint: var(--syntax-macro);
}

.tint-3 {
  --tint: var(--syntax-number);
}

.held rect {
  stroke: var(--error);
  stroke-width: 1.5;
}

.stall rect {
  stroke: var(--error);
  stroke-dasharray: 4 2;
}

.stall text {
  fill: var(--error);
}

.annulled rect {
  stroke: var(--border-strong);
  stroke-dasharray: 1 2;
}

.annulled text {
  fill: var(--text-muted);
}

.struck text {
  text-decoration: line-through;
}

.cell:hover rect {
  stroke: var(--accent);
  stroke-width: 2;
}

.bypass path {
  fill: none;
  stroke: var(--accent);
  stroke-width: 1.75;
  stroke-linejoin: round;
}

.bypass:hover path {
  stroke-width: 3;
}

.bypass .reach,
.bypass:hover .reach {
  stroke: transparent;
  stroke-width: 7;
}
</style>
