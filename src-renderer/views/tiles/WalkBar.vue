<script setup lang="ts">
import { Heart, X } from '@lucide/vue';
import CommandButton from './CommandButton.vue';
import { useWalk } from './state/walk';
import TileIcon from './TileIcon.vue';

const walk = useWalk();
</script>

<template>
  <div class="row" role="group" aria-label="Walk">
    <template v-if="walk.adventure && walk.board?.kind === 'dungeon'">
      <Heart class="heart" aria-hidden="true" />
      <meter
        :value="walk.adventure.health"
        :max="walk.adventure.fullHealth"
        :low="walk.adventure.fullHealth / 3"
        :optimum="walk.adventure.fullHealth"
        aria-label="Health"
      />
      <span class="figure">{{ walk.adventure.health }} of {{ walk.adventure.fullHealth }}</span>
      <TileIcon tile="$" />
      <span class="figure">{{ walk.adventure.gold }} of {{ walk.board.census.gold }} gold</span>
      <span class="truncate" role="status">{{ walk.message }}</span>
      <span class="spacer truncate muted keys">Arrows walk, fight, open and dig</span>
    </template>
    <template v-else>
      <span class="figure">Moves: {{ walk.moves }}</span>
      <span class="spacer muted">Walk with the arrow keys to the exit, at the bottom right.</span>
    </template>
    <CommandButton id="tiles.leave" :icon="X" label="Stop walking" />
  </div>
</template>

<style scoped>
.heart {
  color: var(--error);
  fill: currentColor;
}

/* Gives way to the message. */
.keys {
  text-align: right;
}

.figure {
  margin-right: var(--space-3);
  font-weight: 600;
  white-space: nowrap;
}
</style>
