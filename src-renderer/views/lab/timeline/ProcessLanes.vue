<!-- Which process ran when: a lane for the kernel, and one for each segment. A brief turn is pale. A click travels there. -->
<script setup lang="ts">
import { Graphics } from 'pixi.js';
import { computed, useTemplateRef } from 'vue';
import { Part } from '../../../../src-main/debugger/segments';
import { isSupervisor, segmentOf } from '../../../pane-kit/segments';
import { useMachineStore } from '../../../stores/machine';
import { useStage } from '../../../ui/pixi/stage';
import { themeValue } from '../../../ui/pixi/theme';
import { stepAt, xOfStep } from './draw-timeline';

/** The segments past these share the last lane. */
const MOST_LANES = 7;

const emit = defineEmits<{ seek: [step: number] }>();
const machine = useMachineStore();

const names = computed(() => {
  const segments = machine.program?.segments.map(({ name }) => name) ?? [];
  const isElsewhere =
    segments.length === 0 || machine.readableFrame.depths.parts.includes(Part.UserOutsideSegments);
  const all = ['Kernel', ...segments, ...(isElsewhere ? ['User mode'] : [])];
  return all.length > MOST_LANES ? [...all.slice(0, MOST_LANES - 1), 'Others'] : all;
});

function laneOf(part: number): number {
  const last = names.value.length - 1;
  return part === Part.Supervisor ? 0 : part === Part.UserOutsideSegments ? last : Math.min(part + 1, last);
}

const runningLane = computed(() => {
  const { program, readableFrame: frame } = machine;
  const segment = segmentOf(program, frame.pcAddress);
  if (isSupervisor(frame)) return 0;
  return laneOf(segment && program ? program.segments.indexOf(segment) : Part.UserOutsideSegments);
});

const graphics = new Graphics();
const stage = useStage(useTemplateRef('host'), (size) => {
  const { frame } = machine;
  const {
    firstStep,
    lastStep,
    depths: { parts, turns, stepsPerSample },
  } = frame;
  const pitch = size.height / names.value.length;
  graphics.clear();
  if (lastStep === firstStep) return;
  const xOf = (sample: number): number =>
    Math.round(xOfStep(Math.min(lastStep, Math.max(firstStep, sample * stepsPerSample)), size, frame));
  function fillWhere(lane: number, token: string, alpha: number, ran: (sample: number) => boolean): void {
    let isUsed = false;
    for (
      let first = Math.floor(firstStep / stepsPerSample), end = first + 1;
      first < parts.length;
      first = end++
    ) {
      if (!ran(first)) continue;
      while (end < parts.length && ran(end)) end++;
      graphics.rect(xOf(first), Math.round(lane * pitch) + 2, Math.max(2, xOf(end) - xOf(first)), pitch - 3);
      isUsed = true;
    }
    if (isUsed) graphics.fill({ color: themeValue(token), alpha });
  }
  names.value.forEach((_, lane) => {
    const token = lane === 0 ? '--highlight' : '--bar';
    // Every turn passes through the kernel, and the last lane has all the segments that are left.
    const bits = lane === 0 ? -1 : (lane === MOST_LANES - 1 ? -1 : 1) << (lane - 1);
    fillWhere(lane, '--surface-sunken', 1, () => true);
    fillWhere(lane, token, 0.4, (sample) => (turns[sample] & bits) !== 0);
    fillWhere(lane, token, 1, (sample) => laneOf(parts[sample]) === lane);
  });
  graphics
    .rect(Math.round(xOfStep(frame.step, size, frame)) - 1, 0, 2, size.height)
    .fill(themeValue('--accent'));
});
stage.root.addChild(graphics);
</script>

<template>
  <ul class="names" aria-label="Processes">
    <li v-for="(name, lane) in names" :key="lane" class="truncate" :aria-current="lane === runningLane">
      {{ name }}
    </li>
  </ul>
  <div
    ref="host"
    class="lanes"
    role="img"
    aria-label="When each process ran"
    @click="emit('seek', stepAt($event.offsetX, stage.size.value, machine.frame))"
  />
</template>

<style scoped>
.names {
  grid-area: 2 / 1;
  max-width: 6rem;
  margin: var(--space-1) 0 0;
  padding: 0;
  color: var(--text-muted);
  line-height: 0.8125rem;
  list-style: none;
}

[aria-current='true'] {
  color: var(--text);
  text-decoration: underline;
}

.lanes {
  position: relative;
  grid-area: 2 / 2;
  margin-top: var(--space-1);
  cursor: pointer;
}
</style>
