<script setup lang="ts">
import { computed } from 'vue';
import { grouped } from '../../../src-main/base/grouped';
import type { MazeBoard, MazeStatistics } from '../../../src-main/protocol/tiles';

const { boards } = defineProps<{ boards: MazeBoard[] }>();

interface Row {
  title: string;
  meaning: string;
  value(statistics: MazeStatistics): string;
}

const whole = (value: number): string => grouped(Math.round(value));
const mean = (value: number): string => (value < 100 ? value.toFixed(1) : whole(value));
const percent = (part: number, total: number): string => `${((100 * part) / total).toFixed(1)}%`;

const ROWS: Row[] = [
  { title: 'Rooms', meaning: 'The tiles at odd columns and rows', value: ({ rooms }) => whole(rooms) },
  { title: 'Dead ends', meaning: 'Rooms with one way out', value: ({ deadEnds }) => whole(deadEnds) },
  {
    title: 'Dead-end share',
    meaning: 'Of all rooms',
    value: ({ deadEnds, rooms }) => percent(deadEnds, rooms),
  },
  {
    title: 'Junctions',
    meaning: 'Rooms with three or four ways out',
    value: ({ junctions }) => whole(junctions),
  },
  {
    title: 'Solution length',
    meaning: 'In tiles',
    value: ({ solutionLength }) => (solutionLength > 0 ? whole(solutionLength) : 'none'),
  },
  {
    title: 'Solution turns',
    meaning: 'Changes of direction',
    value: ({ solutionTurns }) => whole(solutionTurns),
  },
  {
    title: 'Branches',
    meaning: 'The wrong turns off the solution',
    value: ({ branches }) => whole(branches),
  },
  {
    title: 'Branch length',
    meaning: 'The mean, in tiles, with all that hangs off it',
    value: (all) => mean(all.meanBranchLength),
  },
  { title: 'Branch turns', meaning: 'The mean number of corners', value: (all) => mean(all.meanBranchTurns) },
  {
    title: 'Branch forks',
    meaning: 'The mean number of junctions',
    value: (all) => mean(all.meanBranchForks),
  },
];

/** Only the Beta's maze can have any. */
const flaws = computed(() => {
  const { solutionLength, loops, unreachableRooms } = boards[0].statistics;
  return [
    solutionLength === 0 && 'No path joins the entrance to the exit.',
    unreachableRooms > 0 && `Rooms out of reach of the entrance: ${unreachableRooms}.`,
    loops > 0 && `Loops: ${loops}.`,
  ].filter(Boolean);
});
</script>

<template>
  <p v-if="flaws.length > 0" class="flaws">This maze is not perfect. {{ flaws.join(' ') }}</p>
  <table aria-label="Statistics">
    <thead v-if="boards.length > 1">
      <tr>
        <td />
        <th v-for="{ id, title } in boards" :key="id" class="number" scope="col">{{ title }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ title, meaning, value } in ROWS" :key="title">
        <th scope="row" :title="meaning">{{ title }}</th>
        <td v-for="{ id, statistics } in boards" :key="id" class="number">{{ value(statistics) }}</td>
      </tr>
      <tr v-if="boards[0].milliseconds !== undefined">
        <th scope="row">Generated in</th>
        <td v-for="{ id, milliseconds = 0 } in boards" :key="id" class="number">
          {{ mean(milliseconds) }} ms
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.flaws {
  padding: var(--space-2);
  border-radius: var(--radius);
  background: var(--warning-soft);
  color: var(--warning);
}
</style>
