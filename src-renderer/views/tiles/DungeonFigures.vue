<script setup lang="ts">
import { grouped } from '../../../src-main/base/grouped';
import type { DungeonCensus } from '../../../src-main/protocol/tiles';
import { ART } from './scene/dungeon-art';
import TileIcon from './TileIcon.vue';

defineProps<{ census: DungeonCensus }>();

const TITLES: Record<keyof DungeonCensus, string> = {
  openTiles: 'Open tiles',
  dirt: 'Tiles of dirt',
  doors: 'Doors',
  gold: 'Piles of gold',
  monsters: 'Monsters',
};
</script>

<template>
  <table aria-label="Statistics">
    <tbody>
      <tr v-for="(title, key) in TITLES" :key>
        <th scope="row">{{ title }}</th>
        <td class="number">{{ grouped(census[key]) }}</td>
      </tr>
    </tbody>
  </table>
  <ul aria-label="Legend">
    <li v-for="({ name }, tile) in ART" :key="tile" class="row" :title="`${tile} in text`">
      <TileIcon :tile />{{ name }}
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.375rem;
  margin: 0;
  padding: 0;
}
</style>
