<!-- A list of any length, of which only the rows in sight exist. The arrow keys move its cursor. -->
<script setup lang="ts">
import { clamp, useElementSize } from '@vueuse/core';
import { computed, ref, useId, useTemplateRef, watch } from 'vue';

const { count } = defineProps<{ count: number; label: string }>();
const emit = defineEmits<{
  range: [first: number, count: number];
  choose: [index: number];
  menu: [event: MouseEvent];
}>();

const list = useTemplateRef('list');
const { height } = useElementSize(list);
const { height: probeHeight } = useElementSize(useTemplateRef('probe'));
const rowHeight = computed(() => Math.round(probeHeight.value) || 18);
const id = useId();
const cursor = ref(-1);

/** In rows, so that it outlasts a change of type size and a time behind another tab. */
const position = ref(0);
const pageRows = computed(() => height.value / rowHeight.value);
const first = computed(() => Math.floor(clamp(position.value, 0, Math.max(0, count - pageRows.value))));
const shown = computed(() => Math.min(count - first.value, Math.ceil(pageRows.value) + 1));

function scrollTo(row: number): void {
  position.value = Math.max(0, row);
  list.value?.scrollTo({ top: position.value * rowHeight.value });
}

/** The rows last asked for. They stay in sight when the list's size changes, until the user scrolls. */
let wantedRows: number[] = [];

/** Scrolls only if a row is out of sight. If they don't all fit, the first ones show. */
function reveal(rows: number[]): void {
  wantedRows = rows;
  if (rows.length === 0 || height.value === 0) return;
  const inOrder = [...rows].sort((a, b) => Math.abs(a - rows[0]) - Math.abs(b - rows[0]));
  let [top, bottom] = [rows[0], rows[0] + 1];
  for (const row of inOrder) {
    if (Math.max(bottom, row + 1) - Math.min(top, row) > pageRows.value) break;
    [top, bottom] = [Math.min(top, row), Math.max(bottom, row + 1)];
  }
  if (top < position.value || bottom > position.value + pageRows.value)
    scrollTo(top - Math.floor((pageRows.value - (bottom - top)) / 3));
}

function letGo(): void {
  wantedRows = [];
}

function onScroll(): void {
  if (list.value?.clientHeight) position.value = list.value.scrollTop / rowHeight.value;
}

function onKey(event: KeyboardEvent): void {
  const page = Math.floor(pageRows.value);
  const move = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -count, End: count }[
    event.key
  ];
  if (move === undefined) return;
  event.preventDefault();
  letGo();
  const isInSight = cursor.value >= first.value && cursor.value < first.value + shown.value;
  const from = isInSight ? cursor.value : first.value - Math.sign(move);
  cursor.value = clamp(from + move, 0, count - 1);
  scrollTo(clamp(position.value, cursor.value + 1 - pageRows.value, cursor.value));
  emit('choose', cursor.value);
}

function onResize(): void {
  scrollTo(position.value);
  reveal(wantedRows);
}

watch([height, rowHeight], onResize, { flush: 'post' });
watch([first, shown], () => emit('range', first.value, shown.value), { immediate: true });
defineExpose({ scrollTo, reveal, cursor });
</script>

<template>
  <div
    ref="list"
    class="rows"
    role="listbox"
    tabindex="0"
    :aria-label="label"
    :aria-activedescendant="cursor >= first && cursor < first + shown ? `${id}-${cursor}` : undefined"
    @scroll.passive="onScroll"
    @wheel.passive="letGo"
    @pointerdown="letGo"
    @keydown="onKey"
    @contextmenu="emit('menu', $event)"
  >
    <div ref="probe" class="probe" />
    <div :style="{ height: `${count * rowHeight}px`, paddingTop: `${first * rowHeight}px` }">
      <div
        v-for="(_, offset) in shown"
        :id="`${id}-${first + offset}`"
        :key="offset"
        class="option"
        role="option"
        :aria-selected="first + offset === cursor"
        :style="{ height: `${rowHeight}px` }"
        @pointerdown="cursor = first + offset"
      >
        <slot :index="first + offset" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.rows {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: hidden auto;
  overflow-anchor: none;
  white-space: nowrap;
  cursor: default;
  user-select: none;
}

.probe {
  position: absolute;
  height: 1.5em;
}

.option {
  line-height: 1.5;
  contain: strict;
}

.option > :deep(*) {
  height: 100%;
}

.rows:focus-visible [aria-selected='true'] > :deep(*) {
  outline: 1px dashed var(--accent);
  outline-offset: -1px;
}
</style>
