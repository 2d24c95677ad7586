<!-- A file and line that lead to the source. -->
<script setup lang="ts">
import type { Place } from '../../src-main/protocol/debug';
import { useLayoutStore } from '../stores/layout';
import { describePlace } from '../stores/problems';
import { useProjectStore } from '../stores/project';

const { place } = defineProps<{ place: Pick<Place, 'file' | 'line'> }>();
const project = useProjectStore();
const layout = useLayoutStore();

async function reveal(): Promise<void> {
  layout.show('source');
  await project.reveal(place);
}
</script>

<template>
  <button type="button" class="place" @click="reveal">{{ describePlace(place) }}</button>
</template>

<style scoped>
.place {
  min-height: 0;
  padding: 0;
  border: none;
  background: none;
  color: var(--accent);
  font-weight: 400;
  text-decoration: underline;
  text-underline-offset: 0.125em;
}
</style>
