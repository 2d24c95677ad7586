<!-- The single-cycle Beta, with what one instruction puts on each wire. -->
<script setup lang="ts">
import { computed } from 'vue';
import { hex } from '../../../src-main/beta/architecture';
import type { Datapath } from '../../../src-main/protocol/debug';
import CircuitDrawing from './CircuitDrawing.vue';
import { BLOCKS, CAPTIONS, HEIGHT, MUX_WIDTH, MUXES, outlineOf, WIDTH } from './diagram';
import type { DiagramPoint, Signal } from './diagram';
import { WIRES } from './wires';

const { path, format } = defineProps<{ path: Datapath; format: (word: number) => string }>();

const SIGNAL_PLACES: [Signal, DiagramPoint][] = [
  ...MUXES.map(({ signal, labelAt }): [Signal, DiagramPoint] => [signal, labelAt]),
  ...BLOCKS.flatMap(({ signal }) => (signal ? [signal] : [])),
];
const JOINTS = WIRES.flatMap(({ joints }) => joints ?? []);

const wires = computed(() =>
  WIRES.map(({ name, route, isActive }) => ({ name, route, isActive: isActive(path) })),
);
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
  <CircuitDrawing :width="WIDTH" :height="HEIGHT" :label="`Control signals: ${description}`" :wires>
    <circle v-for="([x, y], index) in JOINTS" :key="index" :cx="x" :cy="y" r="2.5" />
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
  </CircuitDrawing>
</template>
