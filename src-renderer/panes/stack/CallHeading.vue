<script setup lang="ts">
import { computed } from 'vue';
import type { StackFrame } from '../../../src-main/protocol/debug';
import { wordIn } from '../../pane-kit/machine-state';
import { counted } from '../../../src-main/base/counted';
import { namesAnElement } from '../../pane-kit/subjects/focus';
import { useMachineStore } from '../../stores/machine';
import { describePlace } from '../../stores/problems';
import { useSelectionStore } from '../../stores/selection';

const { call, depth } = defineProps<{ call: StackFrame | undefined; depth: number }>();
const machine = useMachineStore();
const selection = useSelectionStore();

const addresses = computed(() => call?.argumentNames.map((_, index) => call.entrySp - 4 * (index + 1)) ?? []);
const values = computed(() =>
  addresses.value.map((address) => {
    const value = wordIn(machine.readableFrame, address);
    return value === undefined ? '?' : value | 0;
  }),
);
const tooltip = computed(() => call?.callPlace && `Called from ${describePlace(call.callPlace)}`);

function point(): void {
  const byteAddress = addresses.value[call?.argumentNames.findIndex(namesAnElement) ?? -1];
  if (byteAddress !== undefined) selection.pointed = { kind: 'word', byteAddress };
}
</script>

<template>
  <div
    class="heading"
    :class="{ link: tooltip }"
    :title="tooltip ?? undefined"
    @pointerenter="point"
    @pointerleave="selection.pointed = null"
  >
    <template v-if="call">
      <span class="truncate"
        ><strong>{{ call.procedure }}</strong
        >({{ values.join(', ') }})</span
      >
      <span class="muted">#{{ depth }}</span>
    </template>
    <span v-else class="muted">{{
      depth > 0 ? `${counted(depth, 'outer call')} not shown` : 'Outside any call'
    }}</span>
  </div>
</template>

<style scoped>
.heading {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 1ch;
  padding-inline: 0.6em;
  border-top: 1px solid var(--border);
  background: var(--bg);
  font-family: var(--font-ui);
}

strong {
  font-weight: 600;
}

.link {
  cursor: pointer;
}
</style>
