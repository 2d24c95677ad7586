<!-- Marks the line that the machine is carrying out, or that made the call it is in. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Place } from '../../../src-main/protocol/debug';
import type { PseudocodeLine } from '../../../src-main/protocol/walkthroughs';
import { useMachineStore } from '../../stores/machine';
import { useProjectStore } from '../../stores/project';

const { lines } = defineProps<{ lines: PseudocodeLine[] }>();
const machine = useMachineStore();
const project = useProjectStore();

function indexAt(place: Place | null): number {
  return lines.findIndex(
    ({ source }) =>
      source &&
      place?.file === source.file &&
      place.line >= source.firstLine &&
      place.line <= source.lastLine,
  );
}

const current = computed(() => {
  // An edit moves the source lines that the pseudocode is tied to.
  if (project.unsaved) return -1;
  const { place, stack } = machine.readableFrame;
  const outermostFirst = [...stack.frames.map(({ callPlace }) => callPlace), place];
  return indexAt(outermostFirst.findLast((candidate) => indexAt(candidate) >= 0) ?? null);
});
</script>

<template>
  <ol class="mono" aria-label="Pseudocode" tabindex="0">
    <li
      v-for="({ text }, index) in lines"
      :key="index"
      :aria-current="index === current ? 'step' : undefined"
      v-text="text || ' '"
    />
  </ol>
</template>

<style scoped>
ol {
  flex: none;
  max-height: 45%;
  margin: 0;
  padding: var(--space-1) 0;
  overflow: auto;
  border-top: 1px solid var(--border);
  background: var(--surface-sunken);
  font-size: clamp(0.75rem, 0.9vw, 1.05rem);
  line-height: 1.4;
  list-style: none;
}

[data-presenting] ol {
  font-size: 0.9rem;
  line-height: 1.25;
}

li {
  position: relative;
  padding-inline: 1.5rem var(--space-2);
  white-space: pre-wrap;
}

li[aria-current] {
  background: var(--highlight-soft);
  font-weight: 700;
}

li[aria-current]::before {
  position: absolute;
  top: 0.35em;
  left: 0.625rem;
  border: 0.35em solid transparent;
  border-left: 0.55em solid var(--highlight);
  content: '';
}
</style>
