<!-- The whole run, drawn as the depth of its calls. Dragging it moves the machine through time. -->
<script setup lang="ts">
import { clamp } from '@vueuse/core';
import { Graphics } from 'pixi.js';
import { computed, ref, useTemplateRef } from 'vue';
import { grouped } from '../../../../src-main/base/grouped';
import { useStage } from '../../../ui/pixi/stage';
import { useMachineStore } from '../../../stores/machine';
import { useProfileStore } from '../../../stores/profile';
import { drawTimeline, stepAt } from './draw-timeline';
import FlameChart from './FlameChart.vue';
import ProcessLanes from './ProcessLanes.vue';
import { useSeeker } from './seeker';

/** In pixels. */
const MARKER_REACH = 5;

const machine = useMachineStore();
const profile = useProfileStore();
const track = useTemplateRef('track');
const { wantedStep, seek } = useSeeker();
const pointedStep = ref<number | null>(null);

const graphics = new Graphics();
const stage = useStage(track, (size) =>
  drawTimeline(graphics, size, machine.frame, wantedStep.value ?? machine.frame.step, pointedStep.value),
);
stage.root.addChild(graphics);

const frame = computed(() => machine.readableFrame);
const position = computed(() => `${grouped(frame.value.step)} of ${grouped(frame.value.lastStep)}`);

/** The message of the triangle that is pointed at. */
const tooltip = computed(() => {
  const { findings, firstStep, lastStep } = frame.value;
  const reach = (MARKER_REACH * (lastStep - firstStep)) / stage.size.value.width;
  return findings.find(({ step }) => Math.abs(step - (pointedStep.value ?? Infinity)) <= reach)?.message;
});

function onPointer(event: PointerEvent): void {
  const step = stepAt(event.offsetX, stage.size.value, machine.frame);
  pointedStep.value = machine.isScrubbing ? null : step;
  if (machine.isScrubbing) void seek(step);
}

function startDrag(event: PointerEvent): void {
  if (event.button !== 0 || machine.frame.lastStep === 0) return;
  track.value?.setPointerCapture(event.pointerId);
  machine.isScrubbing = true;
  onPointer(event);
}

function onKey(event: KeyboardEvent): void {
  const { firstStep, lastStep } = machine.frame;
  const step = wantedStep.value ?? machine.frame.step;
  const stride = event.shiftKey ? Math.ceil((lastStep - firstStep) / 100) : 1;
  const target = { ArrowLeft: step - stride, ArrowRight: step + stride, Home: firstStep, End: lastStep }[
    event.key
  ];
  if (target === undefined) return;
  event.preventDefault();
  void seek(clamp(target, firstStep, lastStep));
}
</script>

<template>
  <section class="timeline" aria-label="Timeline">
    <FlameChart
      v-if="profile.view?.flame.length"
      class="above-track"
      :spans="profile.view.flame"
      @seek="seek"
    />
    <ProcessLanes v-if="machine.isKernel" @seek="seek" />
    <div class="figure">
      <span class="muted">Call depth</span>
      <strong>{{ frame.stack.frames.length + frame.stack.hiddenFrames }}</strong>
    </div>
    <div
      ref="track"
      class="track"
      role="slider"
      tabindex="0"
      aria-label="Step of the run"
      :title="tooltip"
      :aria-valuemin="frame.firstStep"
      :aria-valuemax="frame.lastStep"
      :aria-valuenow="frame.step"
      :aria-valuetext="position"
      @pointerdown="startDrag"
      @pointermove="onPointer"
      @pointerleave="pointedStep = null"
      @lostpointercapture="machine.isScrubbing = false"
      @keydown="onKey"
    >
      <span v-if="frame.lastStep === 0" class="hint muted">
        The run will appear here. Drag it to go back in time.
      </span>
    </div>
    <div class="figure steps">
      <span class="muted">{{ pointedStep ? `Go to ${grouped(pointedStep)}` : 'Instructions' }}</span>
      <strong>{{ position }}</strong>
    </div>
  </section>
</template>

<style scoped>
.timeline {
  display: grid;
  flex: none;
  grid-template: auto auto 2.5rem / auto 1fr auto;
  column-gap: var(--space-2);
  padding: 0 var(--space-3);
  border-top: 1px solid var(--border);
  background: var(--surface);
  font-size: var(--text-xs);
  user-select: none;
  contain: content;
}

.figure,
.track {
  grid-row: 3;
}

.timeline > .above-track {
  grid-area: 1 / 2;
}

.figure {
  display: flex;
  flex-direction: column;
  justify-content: center;
  line-height: 1.3;
  white-space: nowrap;
}

.steps {
  min-width: 8.5rem;
  text-align: right;
}

strong {
  font-size: var(--text-sm);
  font-weight: 600;
}

.track {
  position: relative;
  display: grid;
  place-items: center;
  overflow: hidden;
  cursor: ew-resize;
  touch-action: none;
}

.hint {
  font-size: var(--text-sm);
  pointer-events: none;
}
</style>
