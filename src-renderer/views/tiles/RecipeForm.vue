<script setup lang="ts">
import { Dices } from '@lucide/vue';
import { computedAsync } from '@vueuse/core';
import { computed } from 'vue';
import { api } from '../../api/api';
import IconButton from '../../ui/IconButton.vue';
import { useStudio } from './state/studio';

const studio = useStudio();
const algorithms = computedAsync(() => api.tiles.algorithms(), []);
const pickers = computed(() =>
  studio.isComparing ? (['algorithm', 'rival'] as const) : (['algorithm'] as const),
);
const step = computed(() => (studio.subject === 'maze' ? 2 : 1));
</script>

<template>
  <form class="column" novalidate aria-label="Recipe" @submit.prevent="studio.generate()">
    <div class="segmented" role="group" aria-label="What to generate">
      <button type="button" :aria-pressed="studio.subject === 'maze'" @click="studio.switchTo('maze')">
        Maze
      </button>
      <button type="button" :aria-pressed="studio.subject === 'dungeon'" @click="studio.switchTo('dungeon')">
        Dungeon
      </button>
    </div>

    <template v-if="studio.subject === 'maze'">
      <div v-for="picker in pickers" :key="picker" class="field">
        <label :for="`studio-${picker}`">{{
          picker === 'algorithm' ? 'Algorithm' : 'Second algorithm'
        }}</label>
        <select :id="`studio-${picker}`" v-model="studio[picker]" @change="studio.generate()">
          <option v-for="{ name, title } in algorithms" :key="name" :value="name">{{ title }}</option>
        </select>
        <p v-if="!studio.isComparing" class="summary muted">
          {{ algorithms.find(({ name }) => name === studio[picker])?.summary }}
        </p>
      </div>
      <label class="row">
        <input v-model="studio.isComparing" type="checkbox" @change="studio.generate()" />
        Compare with another
      </label>
    </template>

    <div class="row">
      <div class="field">
        <label for="studio-width">Width</label>
        <input id="studio-width" v-model="studio.size.width" type="number" min="3" :step />
      </div>
      <div class="field">
        <label for="studio-height">Height</label>
        <input id="studio-height" v-model="studio.size.height" type="number" min="3" :step />
      </div>
    </div>
    <div class="row last">
      <div class="field">
        <label for="studio-seed">Seed</label>
        <input id="studio-seed" v-model="studio.seed" type="number" min="0" />
      </div>
      <IconButton :icon="Dices" label="New seed" shortcut="N" @click="studio.generateAnother()" />
      <button class="primary">Generate</button>
    </div>
    <p v-if="studio.problem" class="problem" role="alert">{{ studio.problem }}</p>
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
