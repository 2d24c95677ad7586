<!-- The bitmap's eight words in one bit order, each beside its address or its value. -->
<script setup lang="ts">
import { clamp } from '@vueuse/core';
import { Graphics } from 'pixi.js';
import { computed, useTemplateRef } from 'vue';
import { cellAt, columnOf, COLUMNS, isCell, rowOf, ROWS, visitedBitOf } from '../../../src-main/maze/layout';
import type { Subject } from '../../../src-main/protocol/debug';
import { wordIn } from '../../pane-kit/machine-state';
import { hexAddress, hexDigits } from '../../pane-kit/number-format';
import { openSubjectMenu, subjectListeners } from '../../pane-kit/subjects/actions';
import { useFocus, wordMarks } from '../../pane-kit/subjects/focus';
import { stableComputed } from '../../stores/stable';
import { LabelLayer } from '../../ui/pixi/label-layer';
import { ARROW_KEYS } from '../../ui/pixi/pan-zoom';
import { useStage, type Size } from '../../ui/pixi/stage';
import { themeValue } from '../../ui/pixi/theme';
import { useMachineStore } from '../../stores/machine';
import { useSelectionStore } from '../../stores/selection';
import { useMazeStore } from '../store';

/** Pixels between bytes, and the least width of a bit that has room for its digit. */
const BYTE_GAP = 2;
const DIGIT_WIDTH = 11;

const { order, visitedAddress } = defineProps<{ order: 'displayed' | 'written'; visitedAddress: number }>();
const maze = useMazeStore();
const machine = useMachineStore();
const selection = useSelectionStore();
const focus = useFocus();
const host = useTemplateRef('host');

const addresses = computed(() => Array.from({ length: ROWS }, (_, row) => visitedAddress + 4 * row));
const words = stableComputed(() => addresses.value.map((address) => wordIn(machine.frame, address) ?? 0));

/** From a bit's number to its place in the row, and back. */
const flip = (index: number): number => (order === 'written' ? COLUMNS - 1 - index : index);
const bitWidth = ({ width }: Size): number => Math.max(2, Math.floor((width - 3 * BYTE_GAP - 2) / COLUMNS));

const graphics = new Graphics();
const labels = new LabelLayer();
const stage = useStage(host, (size) => {
  const width = bitWidth(size);
  const rowHeight = size.height / ROWS;
  function box(cell: number): [number, number, number, number] {
    const place = flip(columnOf(cell));
    const top = Math.round(rowOf(cell) * rowHeight);
    return [
      1 + place * width + (place >> 3) * BYTE_GAP,
      top + 1,
      width - 1,
      Math.round((rowOf(cell) + 1) * rowHeight) - top - 2,
    ];
  }
  function outline(cell: number | undefined, token: string): void {
    if (cell === undefined || !isCell(cell)) return;
    const [x, y, across, down] = box(cell);
    graphics.rect(x - 1, y - 1, across + 2, down + 2).stroke({ color: themeValue(token), width: 2 });
  }

  graphics.clear();
  labels.clear();
  const font = `${Math.floor(Math.min(width * 1.1, rowHeight * 0.7))}px ${themeValue('--font-mono')}`;
  for (const value of [0, 1]) {
    const style = { font, color: themeValue(value ? '--surface' : '--text-muted') };
    words.value.forEach((word, row) => {
      for (let bit = 0; bit < COLUMNS; bit++) {
        if (((word >>> bit) & 1) !== value) continue;
        const [x, y, across, down] = box(cellAt(row, bit));
        graphics.rect(x, y, across, down);
        if (width >= DIGIT_WIDTH) labels.add(String(value), x + across / 2, y + down / 2 + 1, style);
      }
    });
    graphics.fill(themeValue(value ? '--text' : '--hover'));
  }
  for (const cell of [maze.cellPath.at(-1), ...(selection.spotlight.elements ?? [])])
    outline(cell, '--highlight');
  outline(focus.value.element, '--accent');
});
stage.root.addChild(graphics, labels);

const subjectOf = (cell: number): Subject => ({ kind: 'word', ...visitedBitOf(cell, visitedAddress) });

function subjectAt({ offsetX, offsetY }: MouseEvent): Subject {
  const size = stage.size.value;
  const bytePitch = 8 * bitWidth(size) + BYTE_GAP;
  const place = Math.floor((offsetX - 1 - Math.floor(offsetX / bytePitch) * BYTE_GAP) / bitWidth(size));
  const row = Math.floor((offsetY / size.height) * ROWS);
  return subjectOf(cellAt(clamp(row, 0, ROWS - 1), flip(clamp(place, 0, COLUMNS - 1))));
}

function onKey(event: KeyboardEvent): void {
  const arrow = ARROW_KEYS[event.key];
  if (!arrow) return;
  event.preventDefault();
  const { element: cell } = focus.value;
  if (cell === undefined) return selection.select(subjectOf(0));
  const bit = flip(clamp(flip(columnOf(cell)) + arrow.x, 0, COLUMNS - 1));
  selection.select(subjectOf(cellAt(clamp(rowOf(cell) + arrow.y, 0, ROWS - 1), bit)));
}
</script>

<template>
  <div class="bitmap">
    <p class="muted truncate">
      <strong>As {{ order }}</strong> · bit 0 on the {{ order === 'written' ? 'right' : 'left' }}
    </p>
    <p class="heading muted">{{ order === 'written' ? 'value' : 'address' }}</p>
    <div
      ref="host"
      class="bits"
      role="application"
      tabindex="0"
      :aria-label="`The bitmap as ${order}. Arrow keys select a bit.`"
      @pointermove="selection.pointed = subjectAt($event)"
      @pointerleave="selection.pointed = null"
      @click="selection.select(subjectAt($event))"
      @contextmenu="openSubjectMenu($event, $event.button === 2 ? subjectAt($event) : selection.selected)"
      @keydown="onKey"
    />
    <div class="words mono">
      <span
        v-for="(byteAddress, row) in addresses"
        :key="row"
        :class="wordMarks(byteAddress, focus, selection.spotlight.words)"
        v-on="subjectListeners({ kind: 'word', byteAddress })"
      >
        {{
          order === 'written'
            ? hexDigits(wordIn(machine.readableFrame, byteAddress) ?? 0)
            : hexAddress(byteAddress)
        }}
      </span>
    </div>
  </div>
</template>

<style scoped>
.bitmap {
  display: grid;
  flex: 1;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) auto;
  min-height: 0;
  user-select: none;
}

strong {
  color: var(--text);
  font-weight: 600;
}

.heading {
  padding-left: 0.5ch;
}

.bits {
  position: relative;
  overflow: hidden;
  cursor: crosshair;
}

.words {
  display: grid;
  grid-template-rows: repeat(8, minmax(0, 1fr));
  width: 8.5ch;
  line-height: 1;
  cursor: default;
  contain: strict;
}

.words > span {
  display: flex;
  align-items: center;
  padding-left: 0.5ch;
}
</style>
