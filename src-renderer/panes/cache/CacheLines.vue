<!-- Every line of the cache, set by set. `report` holds only the sets from `firstSet` on. -->
<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import type { CacheReport } from '../../../src-main/protocol/timing';
import { hexAddress, hexDigits } from '../../pane-kit/number-format';
import VirtualRows from '../../pane-kit/VirtualRows.vue';
import { useMachineStore } from '../../stores/machine';

const { report, firstSet, ways } = defineProps<{ report: CacheReport; firstSet: number; ways: number }>();
const emit = defineEmits<{ range: [first: number, count: number] }>();
const machine = useMachineStore();
const list = useTemplateRef('list');

const accesses = computed(() =>
  report.recent.map((access) => ({ ...access, row: access.set * ways + access.way })),
);
const accessAt = (row: number): (typeof accesses.value)[number] | undefined =>
  accesses.value.findLast((access) => access.row === row);

/** Empty until main has sent the line. */
function linesAt(row: number): CacheReport['sets'][number] {
  return report.sets[Math.floor(row / ways) - firstSet]?.slice(row % ways, (row % ways) + 1) ?? [];
}

// Follows single steps. During a run the list stays where the user put it.
watch(
  () => accesses.value.at(-1)?.row,
  (row) => row !== undefined && !machine.isMoving && list.value?.reveal([row]),
);
</script>

<template>
  <div class="line headings muted" aria-hidden="true">
    <span>Set</span><span>Way</span><span>State</span><span>Tag</span><span>Address</span><span>Words</span>
  </div>
  <VirtualRows
    ref="list"
    v-slot="{ index }"
    :count="report.totalSets * ways"
    label="Cache lines"
    @range="(first, count) => emit('range', first, count)"
  >
    <div
      v-for="line in linesAt(index)"
      :key="line.byteAddress"
      class="line mono"
      :class="{
        'is-linked': accessAt(index),
        muted: !line.valid,
        'starts-set': ways > 1 && index % ways === 0,
      }"
    >
      <span>{{ Math.floor(index / ways) }}</span>
      <span>{{ index % ways }}</span>
      <span>{{ !line.valid ? 'empty' : line.dirty ? 'dirty' : 'valid' }}</span>
      <template v-if="line.valid">
        <span>0x{{ hexDigits(line.tag, 1) }}</span>
        <span>{{ hexAddress(line.byteAddress) }}</span>
        <span class="truncate" :title="line.words.map((word) => hexDigits(word)).join(' ')">
          <span
            v-for="(word, place) in line.words"
            :key="place"
            class="word"
            :class="{ 'is-changed': accessAt(index)?.wordInLine === place }"
            >{{ hexDigits(word) }}</span
          >
        </span>
      </template>
    </div>
  </VirtualRows>
</template>

<style scoped>
.line {
  display: grid;
  grid-template-columns: 3em 3em 4em 4.2em 5em minmax(0, 1fr);
  padding-inline: var(--space-2);
}

.headings {
  border-block: 1px solid var(--border);
  font-weight: 600;
}

.starts-set {
  border-top: 1px solid var(--border);
}

.word {
  margin-right: 1ch;
}
</style>
