<!-- Wires, and the look of the parts that are drawn over them. Active wires are thick, so that colour is not the only sign. -->
<script setup lang="ts">
import { useId } from 'vue';

defineProps<{
  width: number;
  height: number;
  label: string;
  wires: { name: string; route: string; isActive: boolean }[];
}>();
const id = useId();
</script>

<template>
  <svg :viewBox="`0 0 ${width} ${height}`" role="img" :aria-label="label">
    <marker
      v-for="state in ['idle', 'active']"
      :id="`${id}-${state}`"
      :key="state"
      :class="state"
      viewBox="0 0 8 8"
      refX="7.5"
      refY="4"
      markerWidth="8"
      markerHeight="8"
      markerUnits="userSpaceOnUse"
      orient="auto"
    >
      <path d="M0 0L8 4L0 8z" />
    </marker>

    <path
      v-for="{ name, route } in wires"
      :key="name"
      class="wire"
      :d="route"
      :marker-end="`url(#${id}-idle)`"
    />
    <path
      v-for="{ name, route } in wires.filter(({ isActive }) => isActive)"
      :key="name"
      class="wire active"
      :d="route"
      :data-wire="name"
      :marker-end="`url(#${id}-active)`"
    />
    <slot />
  </svg>
</template>

<style scoped>
svg {
  flex: 1;
  min-height: 0;
  margin: var(--space-1);
  font-size: 13px;

  --idle: color-mix(in srgb, var(--border-strong) 75%, var(--surface));
}

.wire {
  fill: none;
  stroke: var(--idle);
  stroke-linejoin: round;
}

.wire.active {
  stroke: var(--accent);
  stroke-width: 2.75;
}

:deep(circle),
marker.idle {
  fill: var(--idle);
}

marker.active {
  fill: var(--accent);
}

:deep(.part) {
  fill: var(--surface-sunken);
  stroke: var(--idle);
  stroke-linejoin: round;
}

:deep(.active > .part) {
  fill: var(--accent-soft);
  stroke: var(--accent);
  stroke-width: 1.75;
}

:deep(text) {
  fill: var(--text-muted);
}

:deep(.title),
:deep(.input),
:deep(.signal),
:deep(.held) {
  text-anchor: middle;
}

:deep(.title) {
  font-weight: 600;
}

:deep(.caption),
:deep(.input) {
  font-size: 12px;
}

:deep(.active > .title),
:deep(.chosen) {
  fill: var(--text);
  font-weight: 700;
}

:deep(.signal) {
  fill: var(--syntax-macro);
  font-size: 12px;
  font-weight: 700;
}

:deep(.signal.unused) {
  fill: var(--text-muted);
  font-weight: 400;
}

:deep(.value) {
  fill: var(--text);
  font-family: var(--font-mono);
  font-weight: 700;
}
</style>
