<script setup lang="ts">
import { computed } from 'vue';
import type { MemoryRow } from '../../../src-main/protocol/debug';
import { extension } from '../../pane-kit/extension';
import FormatSwitch from '../../pane-kit/FormatSwitch.vue';
import { meaningOf } from '../../pane-kit/machine-state';
import NoProgram from '../../pane-kit/NoProgram.vue';
import { formatWord, useNumberFormat } from '../../pane-kit/number-format';
import { addressOf } from '../../pane-kit/subjects/actions';
import { runCommand } from '../../ui/commands';
import { useMachineStore } from '../../stores/machine';
import { useSelectionStore } from '../../stores/selection';
import MemoryList from '../../pane-kit/MemoryList.vue';

const machine = useMachineStore();
const selection = useSelectionStore();
const format = useNumberFormat();

const followed = computed(() =>
  selection.selected ? [addressOf(selection.selected) ?? []].flat() : (selection.spotlight.words ?? []),
);

function noteOn({ byteAddress, value, isInstruction, disassembly }: MemoryRow): string {
  if (isInstruction) return disassembly;
  if (extension.value?.isPattern(byteAddress)) return '';
  return meaningOf(
    { kind: 'word', byteAddress },
    value,
    format.value,
    machine.program,
    machine.readableFrame,
  );
}
</script>

<template>
  <MemoryList
    v-if="machine.isLoaded"
    label="Words of memory"
    :follow="followed"
    @activate="runCommand('subject.edit')"
  >
    <template #tools><FormatSwitch /></template>
    <template #default="{ row }">
      <span :class="[format, { muted: row.value === 0 }]">{{ formatWord(row.value, format) }}</span>
      <span class="muted truncate">{{ noteOn(row) }}</span>
    </template>
  </MemoryList>
  <NoProgram v-else />
</template>

<style scoped>
.dec {
  flex: none;
  width: 11ch;
  text-align: right;
}
</style>
