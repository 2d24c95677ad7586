<!-- Says what a figure's marks mean. Entries that have no room are left out, the last first. -->
<script setup lang="ts">
import type { Spot } from '../../../src-main/data-views/bitmap';
import type { LegendEntry } from './figures/figure';

defineProps<{ entries: LegendEntry[] }>();
const emit = defineEmits<{ go: [spot: Spot] }>();
</script>

<template>
  <div class="legend" role="group" aria-label="Legend">
    <!-- Lets even the first entry wrap out of sight. -->
    <span />
    <component
      :is="spot ? 'button' : 'span'"
      v-for="{ look, text, spot } in entries"
      :key="look"
      class="entry quiet muted"
      :title="spot && 'Go there'"
      @click="spot && emit('go', spot)"
    >
      <i :class="look" />{{ text }}
    </component>
  </div>
</template>

<style scoped>
.legend {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  justify-content: flex-end;
  min-width: 0;
  height: 1.5rem;
  overflow: clip;
}

.legend > * {
  height: 1.5rem;
}

.entry {
  display: flex;
  align-items: center;
  gap: 0.35em;
  min-height: 0;
  padding: 0 0.45em;
  font-weight: 400;
}

i {
  width: 0.8em;
  height: 0.8em;
  border-radius: 2px;
}

.read {
  border-bottom: 0.25em solid var(--syntax-register);
  border-radius: 0;
  background: color-mix(in srgb, var(--syntax-register) 25%, transparent);
}

.written {
  background: var(--highlight);
}

.slice,
.used {
  border: 1px solid var(--accent);
  background: var(--accent-soft);
}

.free {
  border: 1px solid var(--success);
}

.wrong {
  border: 2px solid var(--error);
}

.shade {
  border: 2px solid var(--warning);
}

.earlier,
.later {
  background: currentColor;
  clip-path: polygon(15% 0, 100% 50%, 15% 100%);
}

.earlier {
  rotate: 180deg;
}

.missing {
  border: 2px solid var(--accent);
  border-radius: 50%;
}

.extra {
  --bar: transparent 40%, var(--error) 0 60%, transparent 0;
  background: linear-gradient(45deg, var(--bar)), linear-gradient(-45deg, var(--bar));
}
</style>
