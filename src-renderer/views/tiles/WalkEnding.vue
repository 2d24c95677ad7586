<!-- How a walk ended, and the way to the next. -->
<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue';
import { useWalk } from './state/walk';

const walk = useWalk();
const next = useTemplateRef('next');
onMounted(() => next.value?.focus());

const ending = computed(() => {
  const { board, adventure, moves } = walk;
  if (board?.kind === 'maze') {
    const fewest = (board.statistics.solutionLength - 1) / 2;
    const verdict = moves === fewest ? 'without one wrong turn' : `where ${fewest} would do`;
    return { title: 'You found the way out', detail: `It took ${moves} moves, ${verdict}.` };
  }
  return {
    title: adventure?.outcome === 'slain' ? 'You were slain' : 'You escaped',
    detail: `With ${adventure?.gold} of ${board?.census.gold} piles of gold, after ${adventure?.turns} turns.`,
  };
});
</script>

<template>
  <div class="card column" role="alert">
    <h2>{{ ending.title }}</h2>
    <p>{{ ending.detail }}</p>
    <div class="row">
      <button ref="next" class="primary" @click="walk.startNext()">Next {{ walk.board?.kind }}</button>
      <button @click="walk.start(walk.board)">Try again</button>
    </div>
  </div>
</template>
