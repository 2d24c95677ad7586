<script setup lang="ts">
import { Dices } from '@lucide/vue';
import { computedAsync } from '@vueuse/core';
import { computed } from 'vue';
import { api } from '../../api/api';
import IconButton from '../../ui/IconButton.vue';
import { useTiles } from './state/tiles';

const tiles = useTiles();
const algorithms = computedAsync(() => api.tiles.algorithms(), []);
const pickers = computed(() =>
  tiles.isComparing ? (['algorithm', 'rival'] as const) : (['algorithm'] as const),
);
const step = computed(() => (tiles.subject === 'maze' ? 2 : 1));
</script>

<template>
  <form class="column" novalidate aria-label="Recipe" @submit.prevent="tiles.generate()">
    <div class="segmented" role="group" aria-label="What to generate">
      <button type="button" :aria-pressed="tiles.subject === 'maze'" @click="tiles.switchTo('maze')">
        Maze
      </button>
      <button type="button" :aria-pressed="tiles.subject === 'dungeon'" @click="tiles.switchTo('dungeon')">
        Dungeon
      </button>
    </div>

    <template v-if="tiles.subject === 'maze'">
      <div v-for="picker in pickers" :key="picker" class="field">
        <label :for="`tiles-${picker}`">{{
          picker === 'algorithm' ? 'Algorithm' : 'Second algorithm'
        }}</label>
        <select :id="`tiles-${picker}`" v-model="tiles[picker]" @change="tiles.generate()">
          <option v-for="{ name, title } in algorithms" :key="name" :value="name">{{ title }}</option>
        </select>
        <p v-if="!tiles.isComparing" class="summary muted">
          {{ algorithms.find(({ name }) => name === tiles[picker])?.summary }}
        </p>
      </div>
      <label class="row">
        <input v-model="tiles.isComparing" type="checkbox" @change="tiles.generate()" />
        Compare with another
      </label>
    </template>

    <div class="row">
      <div class="field">
        <label for="tiles-width">Width</label>
        <input id="tiles-width" v-model="tiles.size.width" type="number" min="3" :step />
      </div>
      <div class="field">
        <label for="tiles-height">Height</label>
        <input id="tiles-height" v-model="tiles.size.height" type="number" min="3" :step />
      </div>
    </div>
    <div class="row last">
      <div class="field">
        <label for="tiles-seed">Seed</label>
        <input id="tiles-seed" v-model="tiles.seed" type="number" min="0" />
      </div>
      <IconButton :icon="Dices" label="New seed" shortcut="N" @click="tiles.generateAnother()" />
      <button class="primary">Generate</button>
    </div>
    <p v-if="tiles.problem" class="problem" role="alert">{{ tiles.problem }}</p>
  </form>
</template>

<style scoped>
.segmented > button {
  flex: 1;
}

.field {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.125rem;
  min-width: 0;
}

.field > label {
  color: var(--text-muted);
  font-size: var(--text-sm);
  font-weight: 600;
}

.summary {
  min-height: 2lh;
  font-size: var(--text-sm);
}

.last {
  align-items: end;
}
</style>
