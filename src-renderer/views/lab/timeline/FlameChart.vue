<!-- Which procedures were in progress over the run, the outermost lowest. A click travels to the start of one. -->
<script setup lang="ts">
import { Graphics } from 'pixi.js';
import { computed, shallowRef, useTemplateRef } from 'vue';
import { grouped } from '../../../../src-main/base/grouped';
import type { FlameSpan } from '../../../../src-main/protocol/timing';
import { useMachineStore } from '../../../stores/machine';
import { LabelLayer } from '../../../ui/pixi/label-layer';
import { useStage } from '../../../ui/pixi/stage';
import { themeValue } from '../../../ui/pixi/theme';
import { stepAt, xOfStep } from './draw-timeline';

const { spans } = defineProps<{ spans: FlameSpan[] }>();
const emit = defineEmits<{ seek: [step: number] }>();

// In pixels.
const ROW_HEIGHT = 15;
const CHARACTER_WIDTH = 6.7;
const LEAST_ROWS = 2;
const TINTS = [
  '--syntax-keyword',
  '--syntax-string',
  '--syntax-macro',
  '--syntax-number',
  '--syntax-register',
];

const machine = useMachineStore();
const pointed = shallowRef<FlameSpan>();
const rowCount = computed(() => spans.reduce((most, { row }) => Math.max(most, row + 1), LEAST_ROWS));
const names = computed(() => [...new Set(spans.map(({ name }) => name))]);

const [bars, labels] = [new Graphics(), new LabelLayer()];
const stage = useStage(useTemplateRef('host'), (size) => {
  const frame = machine.readableFrame;
  const style = {
    font: `11px ${themeValue('--font-mono')}`,
    color: themeValue('--text'),
    align: 'left' as const,
  };
  bars.clear();
  labels.clear();
  for (const tinted of names.value) {
    for (const { name, row, from, to } of spans) {
      if (name !== tinted || to <= frame.firstStep) continue;
      const left = xOfStep(Math.max(from, frame.firstStep), size, frame);
      const [width, top] = [xOfStep(to, size, frame) - left, size.height - (row + 1) * ROW_HEIGHT];
      bars.rect(left, top, Math.max(1, width - 1), ROW_HEIGHT - 1);
      if (width > name.length * CHARACTER_WIDTH + 6) labels.add(name, left + 3, top + ROW_HEIGHT / 2, style);
    }
    bars.fill({ color: themeValue(TINTS[names.value.indexOf(tinted) % TINTS.length]), alpha: 0.35 });
  }
  bars.rect(xOfStep(frame.step, size, frame) - 1, 0, 2, size.height).fill(themeValue('--accent'));
});
stage.root.addChild(bars, labels);

function spanAt({ offsetX, offsetY }: MouseEvent): FlameSpan | undefined {
  const step = stepAt(offsetX, stage.size.value, machine.frame);
  const level = Math.floor((stage.size.value.height - offsetY) / ROW_HEIGHT);
  return spans.find(({ row, from, to }) => row === level && from <= step && step < to);
}

function travel(event: MouseEvent): void {
  emit('seek', spanAt(event)?.from ?? stepAt(event.offsetX, stage.size.value, machine.frame));
}
</script>

<template>
  <div
    ref="host"
    class="flame"
    role="img"
    :aria-label="`Flame chart of ${names.slice(0, 10).join(', ')}`"
    :title="pointed && `${pointed.name}, from about step ${grouped(pointed.from)} to ${grouped(pointed.to)}`"
    :style="{ height: `${rowCount * ROW_HEIGHT + 2}px` }"
    @pointermove="pointed = spanAt($event)"
    @click="travel"
  />
</template>

<style scoped>
.flame {
  position: relative;
  cursor: pointer;
}
</style>
