<!-- Idle wires are thin and faint, and active ones thick, so that colour is not the only sign. -->
<script setup lang="ts">
import { computed, useId } from 'vue';
import { hex } from '../../../src-main/beta/architecture';
import type { Datapath } from '../../../src-main/protocol/debug';
import { BLOCKS, CAPTIONS, HEIGHT, MUX_WIDTH, MUXES, outlineOf, WIDTH } from './diagram';
import type { Point, Signal } from './diagram';
import { WIRES } from './wires';

const { path, format } = defineProps<{ path: Datapath; format: (word: number) => string }>();
const id = useId();

const SIGNAL_PLACES: [Signal, Point][] = [
  ...MUXES.map(({ signal, labelAt }): [Signal, Point] => [signal, labelAt]),
  ...BLOCKS.flatMap(({ signal }) => (signal ? [signal] : [])),
];
const JOINTS = WIRES.flatMap(({ joints }) => joints ?? []);

const activeWires = computed(() => WIRES.filter(({ isActive }) => isActive(path)));
const values = computed(() =>
  activeWires.value.flatMap(({ name, value }) => {
    if (!value) return [];
    const [at, read] = value;
    const carried = read(path);
    return carried !== null
      ? [{ name, at, text: typeof carried === 'number' ? format(carried) : carried }]
      : [];
  }),
);
const description = computed(() =>
  SIGNAL_PLACES.map(([signal]) => `${signal} ${path.signals[signal] ?? 'unused'}`).join(', '),
);
</script>

<template>
  <svg :viewBox="`0 0 ${WIDTH} ${HEIGHT}`" role="img" :aria-label="`Control signals: ${description}`">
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
      v-for="{ name, route } in WIRES"
      :key="name"
      class="wire"
      :d="route"
      :marker-end="`url(#${id}-idle)`"
    />
    <circle v-for="([x, y], index) in JOINTS" :key="index" :cx="x" :cy="y" r="2.5" />
    <path
      v-for="{ name, route } in activeWires"
      :key="name"
      class="wire active"
      :d="route"
      :data-wire="name"
      :marker-end="`url(#${id}-active)`"
    />

    <g
      v-for="{ title, outline, titleAt: [x, y], isActive } in BLOCKS"
      :key="outline"
      :class="{ active: isActive(path) }"
    >
      <path class="part" :d="outline" />
      <text v-for="(line, row) in title" :key="line" class="title" :x :y="y + 15 * row">{{ line }}</text>
    </g>
    <g v-for="mux in MUXES" :key="mux.signal" :class="{ active: path.signals[mux.signal] !== null }">
      <path class="part" :d="outlineOf(mux)" />
      <text
        v-for="(y, input) in mux.inputs"
        :key="input"
        class="input"
        :class="{ chosen: path.signals[mux.signal] === input }"
        :x="mux.x + MUX_WIDTH / 2"
        :y="y + 4"
      >
        {{ input }}
      </text>
    </g>

    <text
      v-for="([text, [x, y], anchor], index) in CAPTIONS"
      :key="index"
      class="caption"
      :x
      :y
      :text-anchor="anchor"
    >
      {{ text }}
    </text>
    <text
      v-for="[signal, [x, y]] in SIGNAL_PLACES"
      :key="signal"
      class="signal"
      :class="{ unused: path.signals[signal] === null }"
      :x
      :y
    >
      {{ signal }}={{ path.signals[signal] ?? '–' }}
    </text>
    <text class="signal" :class="{ unused: path.z === null }" x="446" y="238">
      Z={{ path.z === null ? '–' : Number(path.z) }}
    </text>

    <text v-for="{ name, at: [x, y], text } in values" :key="name" class="value" :x :y>{{ text }}</text>
    <text class="value held" x="136" y="135">{{ hex(path.pc) }}</text>
    <text class="value held" x="103" y="274">{{ hex(path.instruction) }}</text>
    <text class="value held" x="103" y="368">
      {{ path.kind === 'interrupt' ? 'IRQ' : path.fields.opcode.toString(2).padStart(6, '0') }}
    </text>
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

circle,
marker.idle {
  fill: var(--idle);
}

marker.active {
  fill: var(--accent);
}

.part {
  fill: var(--surface-sunken);
  stroke: var(--idle);
  stroke-linejoin: round;
}

.active > .part {
  fill: var(--accent-soft);
  stroke: var(--accent);
  stroke-width: 1.75;
}

text {
  fill: var(--text-muted);
}

.title,
.input,
.signal,
.held {
  text-anchor: middle;
}

.title {
  font-weight: 600;
}

.caption,
.input {
  font-size: 12px;
}

.active > .title,
.chosen {
  fill: var(--text);
  font-weight: 700;
}

.signal {
  fill: var(--syntax-macro);
  font-size: 12px;
  font-weight: 700;
}

.signal.unused {
  fill: var(--text-muted);
  font-weight: 400;
}

.value {
  fill: var(--text);
  font-family: var(--font-mono);
  font-weight: 700;
}
</style>
