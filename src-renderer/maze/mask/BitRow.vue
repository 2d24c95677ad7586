<!-- The 32 bits of a word, as digits in the order they are written or as pixels in the order they are displayed. -->
<script setup lang="ts">
import { clamp } from '@vueuse/core';
import { computed, ref } from 'vue';

const { word, order, editable } = defineProps<{
  word: number;
  order: 'written' | 'displayed';
  name: string;
  /** The bits to draw the eye to. */
  marked: number;
  editable?: boolean;
}>();
const emit = defineEmits<{ change: [word: number] }>();

const bits = computed(() =>
  Array.from({ length: 32 }, (_, place) => (order === 'written' ? 31 - place : place)),
);
const valueOf = (bit: number): number => (word >>> bit) & 1;
const cursor = ref(0);

function toggle(place: number): void {
  if (!editable) return;
  cursor.value = place;
  emit('change', (word ^ (1 << bits.value[place])) >>> 0);
}

function onKey(event: KeyboardEvent): void {
  const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (move) cursor.value = clamp(cursor.value + move, 0, 31);
  else if (event.key === ' ' || event.key === 'Enter') toggle(cursor.value);
  else return;
  event.preventDefault();
}
</script>

<template>
  <div
    class="bits mono"
    :class="[order, { editable }]"
    :role="editable ? 'application' : 'img'"
    :tabindex="editable ? 0 : undefined"
    :aria-label="`${name}, as ${order}: ${bits.map(valueOf).join('')}${editable ? `. Space toggles bit ${bits[cursor]}.` : ''}`"
    @keydown="onKey"
  >
    <span
      v-for="(bit, place) in bits"
      :key="bit"
      :class="{ set: valueOf(bit), marked: (marked >>> bit) & 1, cursor: place === cursor }"
      :title="`Bit ${bit}`"
      @click="toggle(place)"
      >{{ order === 'written' ? valueOf(bit) : '' }}</span
    >
  </div>
</template>

<style scoped>
.bits {
  display: flex;
  height: 1.25em;
  line-height: 1.25;
  user-select: none;
  contain: strict;
}

span {
  flex: 1;
  min-width: 0;
  text-align: center;
}

span:nth-child(8n):not(:last-child) {
  margin-right: 0.35em;
}

.written > :not(.set) {
  color: var(--text-muted);
}

.written > .marked {
  background: var(--highlight-soft);
  box-shadow: inset 0 -1px var(--highlight);
  color: var(--text);
  font-weight: 700;
}

.displayed > span {
  margin-block: 0.15em;
  background: var(--hover);
  box-shadow: inset -1px 0 var(--surface);
}

.displayed > .set {
  background: var(--text);
}

.displayed > .marked {
  border-bottom: 0.25em solid var(--highlight);
}

.editable {
  cursor: pointer;
}

.editable > span:hover,
.editable:focus-visible > .cursor {
  z-index: 1;
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}
</style>
