<script setup lang="ts">
import type { WalkthroughEntry } from '../../../src-main/protocol/walkthroughs';
import { counted } from '../../../src-main/base/counted';
import { showView } from '../../ui/views';
import { useWalkthroughStore } from './store';

defineProps<{ entries: WalkthroughEntry[] }>();
const store = useWalkthroughStore();

function isPlaying({ source }: WalkthroughEntry): boolean {
  return JSON.stringify(source) === JSON.stringify(store.playing?.source);
}

async function start(entry: WalkthroughEntry): Promise<void> {
  if (isPlaying(entry)) showView('lab');
  else await store.open(entry.source);
}
</script>

<template>
  <ol>
    <li v-for="(entry, index) in entries" :key="index">
      <button type="button" class="card" @click="start(entry)">
        <span class="ordinal" aria-hidden="true">{{ index + 1 }}</span>
        <strong>{{ entry.title }}</strong>
        <span class="summary muted">{{ entry.summary }}</span>
        <span v-if="isPlaying(entry)" class="badge accent">Continue at step {{ store.index + 1 }}</span>
        <span v-else class="size muted">
          {{ counted(entry.stepCount, 'step') }}, {{ counted(entry.questionCount, 'question') }}
        </span>
      </button>
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(19rem, 1fr));
  gap: var(--space-3);
  margin: 0;
  padding: 0;
  list-style: none;
}

.card {
  display: grid;
  grid-template: auto 1fr auto / auto minmax(0, 1fr);
  gap: var(--space-1) var(--space-3);
  place-items: start;
  width: 100%;
  height: 100%;
  font-weight: 400;
  text-align: left;
  white-space: normal;
  overflow-wrap: anywhere;
}

.card:hover {
  border-color: var(--accent);
}

.ordinal {
  display: grid;
  grid-row: span 3;
  place-items: center;
  width: 1.75rem;
  height: 1.75rem;
  border-radius: 50%;
  background: var(--accent-soft);
  color: var(--accent);
  font-weight: 600;
}

strong {
  font-size: var(--text-lg);
  font-weight: 600;
}

.summary {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 4;
}

.size {
  font-size: var(--text-sm);
}
</style>
