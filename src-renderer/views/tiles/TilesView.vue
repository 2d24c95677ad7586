<script setup lang="ts">
import { Grid3x3 } from '@lucide/vue';
import { computed } from 'vue';
import { runCommand } from '../../ui/commands';
import EmptyState from '../../ui/EmptyState.vue';
import BoardCanvas from './BoardCanvas.vue';
import { useTilesCommands } from './commands';
import DungeonFigures from './DungeonFigures.vue';
import FilmBar from './FilmBar.vue';
import MazeFigures from './MazeFigures.vue';
import RecipeForm from './RecipeForm.vue';
import { usePlayback } from './state/playback';
import { useTiles } from './state/tiles';
import { useWalk } from './state/walk';
import TilesToolbar from './TilesToolbar.vue';
import WalkBar from './WalkBar.vue';
import WalkEnding from './WalkEnding.vue';

const tiles = useTiles();
const playback = usePlayback();
const walk = useWalk();
useTilesCommands();
if (tiles.boards.length === 0 && !tiles.task) void tiles.generate();

const mazes = computed(() => tiles.boards.filter((board) => board.kind === 'maze'));
const origin = computed(() => {
  const [recipe] = tiles.recipes;
  return recipe.kind === 'memory' ? 'as it stood in memory' : `seed ${recipe.seed}`;
});
</script>

<template>
  <div class="tiles">
    <TilesToolbar />
    <section class="panel side" aria-label="Generator" tabindex="0">
      <RecipeForm />
      <MazeFigures v-if="mazes.length > 0" :boards="mazes" />
      <DungeonFigures v-else-if="tiles.boards[0]?.kind === 'dungeon'" :census="tiles.boards[0].census" />
    </section>

    <div class="boards" :aria-busy="tiles.task !== undefined">
      <section
        v-for="(board, index) in tiles.boards"
        :key="index"
        class="panel board"
        :aria-label="index === 0 ? 'Map' : 'Second map'"
      >
        <div class="row caption">
          <h2>{{ board.title }}</h2>
          <span class="muted truncate">{{ board.width }}×{{ board.height }}, {{ origin }}</span>
        </div>
        <BoardCanvas :board />
      </section>
      <div v-if="tiles.boards.length === 0" class="panel board">
        <EmptyState :icon="Grid3x3" title="No maze yet"
          >Choose an algorithm and a size, then press Generate.</EmptyState
        >
      </div>

      <div v-if="tiles.task" class="card row floating task">
        {{ tiles.task.title }}…
        <progress :value="tiles.task.share" :aria-label="tiles.task.title" />
        <button @click="runCommand('tiles.cancel')">Cancel</button>
      </div>
      <WalkEnding v-else-if="walk.isOver" class="floating" />
    </div>

    <FilmBar v-if="playback.subject" class="panel bar" />
    <WalkBar v-else-if="walk.board" class="panel bar" />
  </div>
</template>

<style scoped>
.tiles {
  display: grid;
  grid-template: minmax(0, 1fr) auto / 18.5rem minmax(0, 1fr);
  column-gap: var(--space-2);
  padding: var(--space-2);
}

.panel {
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--surface);
}

.side {
  display: flex;
  flex-direction: column;
  grid-row: span 2;
  gap: var(--space-4);
  padding: var(--space-3);
  overflow-y: auto;
}

.side :deep(:is(th, td)) {
  padding: 0.125rem;
}

.boards {
  position: relative;
  display: flex;
  gap: var(--space-2);
}

.board {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  overflow: hidden;
}

.caption {
  padding: 0.375rem var(--space-3);
  border-bottom: 1px solid var(--border);
}

.caption h2 {
  font-size: var(--text-md);
  white-space: nowrap;
}

.bar {
  margin-top: var(--space-2);
  padding: var(--space-1) var(--space-2);
}

.floating {
  position: absolute;
  top: 3.5rem;
  left: 50%;
  box-shadow: var(--shadow);
  translate: -50%;
}

/* Quick work ends before its progress would show. */
.task {
  animation: appear 0.25s step-end;
}

@keyframes appear {
  from {
    visibility: hidden;
  }
}

progress {
  width: 14rem;
}
</style>
