<script setup lang="ts">
import { ArrowRight } from '@lucide/vue';
import { computed } from 'vue';
import { hex } from '../../../src-main/beta/architecture';
import type { MemoryRow } from '../../../src-main/protocol/debug';
import NoProgram from '../../pane-kit/NoProgram.vue';
import { hexDigits } from '../../pane-kit/number-format';
import { useBreakpointsStore } from '../../stores/breakpoints';
import { useMachineStore } from '../../stores/machine';
import MemoryList from '../../pane-kit/MemoryList.vue';

const machine = useMachineStore();
const breakpoints = useBreakpointsStore();
const pcAddress = computed(() => machine.readableFrame.pcAddress);

function hasBreakpoint({ place, isInstruction }: MemoryRow): boolean {
  return isInstruction && place !== null && breakpoints.has(place.file, place.line);
}

function toggleBreakpoint({ place, isInstruction }: MemoryRow): void {
  if (isInstruction && place) breakpoints.toggle(place.file, place.line);
}
</script>

<template>
  <MemoryList v-if="machine.isLoaded" label="Instructions" :follow="[pcAddress]" @activate="toggleBreakpoint">
    <template #marker="{ row }">
      <span
        class="gutter"
        title="Breakpoint on this source line (Enter)"
        @click.stop="toggleBreakpoint(row)"
        @dblclick.stop
      >
        <span v-if="hasBreakpoint(row)" class="dot" role="img" aria-label="Breakpoint" />
        <ArrowRight
          v-if="row.byteAddress === pcAddress"
          role="img"
          aria-label="Next instruction"
          :aria-hidden="false"
        />
      </span>
    </template>
    <template #default="{ row }">
      <span class="encoding muted">{{ hexDigits(row.value) }}</span>
      <span
        v-if="row.isInstruction || row.byteAddress === pcAddress"
        class="spacer truncate"
        :class="{ next: row.byteAddress === pcAddress }"
        >{{ row.disassembly }}</span
      >
      <span v-else class="spacer truncate muted">LONG({{ hex(row.value) }})</span>
      <span v-if="row.place" class="muted" :title="row.place.file">:{{ row.place.line }}</span>
    </template>
  </MemoryList>
  <NoProgram v-else />
</template>

<style scoped>
.gutter {
  display: flex;
  flex: none;
  align-items: center;
  align-self: stretch;
  width: 1.7em;
  margin-right: -1ch;
  cursor: pointer;
}

.dot {
  flex: none;
  width: 0.7em;
  height: 0.7em;
  border-radius: 50%;
  background: var(--error);
}

.lucide {
  width: 1em;
  height: 1em;
  margin-left: auto;
  color: var(--highlight);
  stroke-width: 3;
}

.next {
  background: var(--highlight-soft);
  font-weight: 700;
}

@container (width < 34rem) {
  .virtual ~ .encoding {
    display: none;
  }
}

@container (width < 27rem) {
  .encoding {
    display: none;
  }
}
</style>
