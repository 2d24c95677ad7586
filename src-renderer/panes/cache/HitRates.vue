<script setup lang="ts">
import { computed } from 'vue';
import { grouped } from '../../../src-main/base/grouped';
import type { CacheReport } from '../../../src-main/protocol/timing';

const { counts } = defineProps<{ counts: CacheReport['counts'] }>();

const rows = computed((): { name: string; hits: number; misses: number; help?: string }[] => {
  const countsFetchesApart = counts.fetchHits !== undefined;
  const { fetchHits = 0, fetchMisses = 0, readHits, readMisses, writeHits, writeMisses } = counts;
  return [
    ...(countsFetchesApart ? [{ name: 'Fetches', hits: fetchHits, misses: fetchMisses }] : []),
    {
      name: 'Reads',
      hits: readHits,
      misses: readMisses,
      help: countsFetchesApart ? 'Loads' : 'Instruction fetches and loads',
    },
    { name: 'Writes', hits: writeHits, misses: writeMisses },
    { name: 'All', hits: fetchHits + readHits + writeHits, misses: fetchMisses + readMisses + writeMisses },
  ];
});

/** Never rounded up to 100% while there is a miss. */
function rate(hits: number, misses: number): string {
  if (hits + misses === 0) return '–';
  return `${Math.min((100 * hits) / (hits + misses), misses > 0 ? 99.9 : 100).toFixed(1)}%`;
}
</script>

<template>
  <table aria-label="Hit rates">
    <thead>
      <tr>
        <th scope="col"><span class="visually-hidden">Accesses</span></th>
        <th v-for="heading in ['Hits', 'Misses', 'Hit rate']" :key="heading" scope="col" class="number">
          {{ heading }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ name, hits, misses, help } in rows" :key="name">
        <th scope="row" :title="help">
          {{ name }}
        </th>
        <td class="number">{{ grouped(hits) }}</td>
        <td class="number">{{ grouped(misses) }}</td>
        <td class="number">{{ rate(hits, misses) }}</td>
      </tr>
      <tr>
        <th scope="row">Cycles</th>
        <td class="number" colspan="3">{{ grouped(counts.cycles) }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
th,
td {
  padding-block: 0;
  border: none;
  font-size: inherit;
}

tr:nth-last-child(2) td {
  font-weight: 700;
}
</style>
