<script setup lang="ts">
import { Grid3x3 } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { computed } from 'vue';
import { runCommand } from '../../ui/commands';
import { isDialogOpen } from '../../ui/dialogs';
import { useDrops } from '../../ui/drops';
import EmptyState from '../../ui/EmptyState.vue';
import { useViewIsActive } from '../../ui/views';
import BoardCanvas from './BoardCanvas.vue';
import CheckedCanvas from './CheckedCanvas.vue';
import CheckedFindings from './CheckedFindings.vue';
import { useTilesCommands } from './commands';
import DungeonFigures from './DungeonFigures.vue';
import FilmBar from './FilmBar.vue';
import MazeFigures from './MazeFigures.vue';
import RecipeForm from './RecipeForm.vue';
import { useChecking } from './state/checking';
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
if (tiles.boards.length === 0 && !tiles.task) void tiles.resume();

const checking = useChecking();
const isActive = useViewIsActive();
useDrops('tiles', {
  title: 'Drop to check',
  hint: "A text file with a program's maze.",
  take: ([file]) => checking.take(file, file.name),
});
useEventListener('paste', async ({ target, clipboardData }: ClipboardEvent) => {
  const isField = target instanceof HTMLElement && target.matches('input, textarea');
  const [file] = clipboardData?.files ?? [];
  const text = clipboardData?.getData('text/plain') ?? '';
  if (!isActive.value || isDialogOpen() || (isField && !text.trim().includes('\n'))) return;
  if (file || text) await checking.take(file ?? new Blob([text]), file?.name ?? 'Pasted text');
});

const mazes = computed(() => tiles.boards.filter((board) => board.kind === 'maze'));
const origin = computed(() => {
  const [recipe] = tiles.recipes;
  return recipe.kind === 'memory' ? 'as it stood in memory' : `seed ${recipe.seed}`;
});
</script>

<template>
  <div class="tiles">
    <TilesToolbar />
    <section v-if="tiles.checked" class="panel side" aria-label="Check of the maze" tabindex="0">
      <CheckedFindings :file="tiles.checked" />
    </section>
    <section v-else class="panel side" aria-label="Generator" tabindex="0">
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
      <section v-if="checking.maze" class="panel board" aria-label="Map">
        <div class="row caption">
          <h2>Lines {{ checking.maze.firstLine }} to {{ checking.maze.lastLine }}</h2>
          <span class="muted truncate"
            >{{ checking.maze.width }}×{{ checking.maze.height }}. A mark has the number of its property, and
            grey tiles can't be reached.</span
          >
        </div>
        <CheckedCanvas :key="checking.shownCount" :maze="checking.maze" />
      </section>
      <div v-else-if="tiles.checked" class="panel board">
        <EmptyState :icon="Grid3x3" title="No maze is drawn in this text"
          >Open, drop or paste one of walls and spaces, or of pipes.</EmptyState
        >
      </div>
      <div v-else-if="tiles.boards.length === 0" class="panel board">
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

.board :deep(.map-canvas) {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: hidden;
  cursor: grab;
  touch-action: none;
}

.board :deep(.map-canvas:active) {
  cursor: grabbing;
}

/* The canvas would cover an outline. */
.board :deep(.map-canvas:focus-visible)::after {
  position: absolute;
  inset: 0;
  border: 2px solid var(--accent);
  content: '';
  pointer-events: none;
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
