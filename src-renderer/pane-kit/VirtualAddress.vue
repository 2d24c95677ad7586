<!-- A column of a list of words: the address that a word has in its segment, and given the room, the segment's name. -->
<script setup lang="ts">
import { computed } from 'vue';
import { useMachineStore } from '../stores/machine';
import { hexDigits } from './number-format';
import { segmentOf } from './segments';

const { byteAddress } = defineProps<{ byteAddress: number }>();
const machine = useMachineStore();
const segment = computed(() => segmentOf(machine.program, byteAddress));
</script>

<template>
  <span class="virtual truncate" :title="segment && `The virtual address, in ${segment.name}`">
    <template v-if="segment"
      >{{ hexDigits(byteAddress - segment.baseAddress, 4) }} {{ segment.name }}</template
    >
  </span>
</template>

<style scoped>
.virtual {
  flex: none;
  width: 13ch;
  color: var(--accent);
}

@container (width < 34rem) {
  .virtual {
    width: 4.5ch;
    text-overflow: clip;
  }
}
</style>
