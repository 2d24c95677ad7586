<!-- One view of data: its picture, and under that what is pointed at, or else a summary and a legend. -->
<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';
import { computed, useTemplateRef } from 'vue';
import type { Subject } from '../../../src-main/protocol/debug';
import NoProgram from '../../pane-kit/NoProgram.vue';
import type { Spot } from '../../../src-main/data-views/bitmap';
import ZoomButtons from '../../pane-kit/pictures/ZoomButtons.vue';
import { openSubjectMenu } from '../../pane-kit/subjects/actions';
import { useMachineStore } from '../../stores/machine';
import { useSelectionStore } from '../../stores/selection';
import { runCommand } from '../../ui/commands';
import EmptyState from '../../ui/EmptyState.vue';
import { ARROW_KEYS, type Point } from '../../ui/pixi/pan-zoom';
import { useFigureStage } from './figure-stage';
import FigureLegend from './FigureLegend.vue';
import { KIND_TITLES } from './form';
import { useDataViewsStore } from './store';

/** Screen pixels to one of a bitmap's, in a close-up. */
const CLOSE_UP_SCALE = 12;

const { viewId } = defineProps<{ viewId: string }>();
const machine = useMachineStore();
const selection = useSelectionStore();
const views = useDataViewsStore();
const host = useTemplateRef('host');
const view = computed(() => views.byId(viewId));
const { figure, reason, panZoom } = useFigureStage(
  host,
  () => view.value,
  (point) => selection.select(subjectAt(point)),
);

const subjectOf = (spot: Spot | undefined): Subject | null => (spot ? { kind: 'word', ...spot } : null);
const subjectAt = (point: Point): Subject | null => subjectOf(figure.value?.spotAt(point));

function spotOf(subject: Subject | null): Spot | undefined {
  return subject?.kind === 'word' && figure.value?.areasOf(subject).length ? subject : undefined;
}

const description = computed(() => {
  const spot = spotOf(selection.subject);
  return spot && figure.value?.describe(spot);
});

/** A test's names, such as those of its arrays, exist only in its own runs. */
const awaitsTest = computed(() => {
  const { values } = machine.readableFrame;
  return (
    views.isDeclared(viewId) &&
    Object.values(values).some((value) => typeof value === 'object' && value.problem === reason.value)
  );
});

function goTo(spot: Spot | undefined, closesIn = false): void {
  if (!spot) return;
  selection.select(subjectOf(spot));
  const [area] = figure.value?.areasOf(spot) ?? [];
  if (!area) return;
  const middle = { x: area.x + area.width / 2, y: area.y + area.height / 2 };
  if (closesIn && figure.value?.bitmap)
    panZoom.lookAt(middle, Math.max(CLOSE_UP_SCALE, panZoom.camera.value.scale));
  else panZoom.keepInSight(middle);
}

function onKey(event: KeyboardEvent): void {
  const arrow = ARROW_KEYS[event.key];
  if (!arrow || event.shiftKey) return;
  event.preventDefault();
  goTo(figure.value?.beside(spotOf(selection.selected), arrow));
}

function onMenu(event: MouseEvent): void {
  openSubjectMenu(event, event.button === 2 ? subjectAt(panZoom.toContent(event)) : selection.selected);
}
</script>

<template>
  <div v-if="view" class="pane-body data-view">
    <div
      ref="host"
      class="picture"
      :class="{ pixels: figure?.bitmap }"
      role="application"
      tabindex="0"
      :aria-label="`${KIND_TITLES[view.kind]}. Arrow keys select; plus and minus zoom; Shift and an arrow pans.`"
      @pointermove="selection.pointed = subjectAt(panZoom.toContent($event))"
      @pointerleave="selection.pointed = null"
      @dblclick="selection.pointed && runCommand('subject.edit')"
      @keydown="onKey"
      @contextmenu="onMenu"
    />
    <NoProgram v-if="!machine.isLoaded" class="instead" />
    <EmptyState v-else-if="reason && awaitsTest" class="instead" title="Nothing to show yet">
      Debug a test from the Check pane to see its data here. {{ reason }}
    </EmptyState>
    <EmptyState v-else-if="reason" class="instead">{{ reason }}</EmptyState>
    <div class="pane-bar footer">
      <template v-if="figure">
        <span v-if="description" class="truncate">{{ description }}</span>
        <span v-else-if="figure.problem" class="row warning" :title="figure.problem">
          <TriangleAlert aria-hidden="true" /><span class="truncate">{{ figure.problem }}</span>
        </span>
        <span v-else class="muted truncate">{{ figure.summary }}</span>
        <FigureLegend :entries="figure.legend" @go="goTo($event, true)" />
        <ZoomButtons
          v-if="!panZoom.isFitted.value || figure.maxScale > 1.5 * panZoom.camera.value.scale"
          :pan-zoom
        />
      </template>
    </div>
  </div>
</template>

<style scoped>
.data-view {
  position: relative;
}

.picture {
  position: relative;
  flex: 1;
  overflow: hidden;
  touch-action: none;
}

.pixels {
  cursor: crosshair;
}

.instead {
  position: absolute;
  inset: 0;
}

.footer {
  gap: 0.125rem;
  height: 1.75rem;
  padding-left: var(--space-3);
  white-space: nowrap;
  contain: strict;
}

.footer > span:first-child {
  flex: 0 0 auto;
  max-width: calc(100% - 5rem);
}

.warning {
  gap: var(--space-1);
  color: var(--warning);
  font-weight: 500;
}
</style>
