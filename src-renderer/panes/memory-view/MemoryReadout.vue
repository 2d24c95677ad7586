<!-- Describes the bit that is pointed at, or else the picture. -->
<script setup lang="ts">
import { computed } from 'vue';
import { hex } from '../../../src-main/beta/architecture';
import type { Fact } from '../../pane-kit/extension';
import { labelOf, wordIn } from '../../pane-kit/machine-state';
import { hexAddress } from '../../pane-kit/number-format';
import { virtualAddressText } from '../../pane-kit/segments';
import { useFocus } from '../../pane-kit/subjects/focus';
import { useMachineStore } from '../../stores/machine';
import { useMemoryViewStore, VIEW_BYTES } from './store';

const machine = useMachineStore();
const view = useMemoryViewStore();
const focus = useFocus();

const range = computed(
  () => `${hexAddress(view.firstAddress)} to ${hexAddress(view.firstAddress + VIEW_BYTES - 1)}`,
);

const facts = computed(() => {
  const { byteAddress, bit, element } = focus.value;
  const list: Fact[] = [];
  if (byteAddress !== undefined && view.bitmap.areasOf({ byteAddress }).length > 0) {
    const word = wordIn(machine.readableFrame, byteAddress) ?? 0;
    list.push(
      view.layer?.numberOfWord(byteAddress) ?? ['Word', `${byteAddress / 4}`],
      ['Address', `${byteAddress} (${hexAddress(byteAddress)})`],
      ['Value', hex(word)],
    );
    const virtual = virtualAddressText(machine.program, byteAddress);
    if (virtual) list[0] = ['Virtual', virtual];
    if (bit !== undefined) list.push(['Bit', `${bit} = ${(word >>> bit) & 1}`]);
    if (element === undefined) list.push(['', labelOf(machine.program, byteAddress) ?? '']);
  }
  if (element !== undefined && view.layer) list.push(view.layer.describeElement(element, list.length > 0));
  return list;
});
</script>

<template>
  <div class="readout">
    <template v-if="facts.length > 0 && !view.layer?.hasToolInHand()">
      <span v-for="[name, value] in facts" :key="name"
        ><span class="muted">{{ name }}</span> {{ value }}</span
      >
    </template>
    <component :is="view.layer?.caption ?? 'span'" v-else>
      <span class="muted truncate"
        >{{ view.layer ? '' : `${range}.` }} Each pixel is a bit, with bit 0 on the left.</span
      >
    </component>
  </div>
</template>

<style scoped>
.readout {
  display: flex;
  flex: none;
  align-items: center;
  gap: 1em;
  height: 2em;
  padding-inline: var(--space-3);
  overflow: hidden;
  font-size: clamp(10px, 2.2 * var(--width-percent), max(var(--text-sm), 1.3 * var(--width-percent)));
  white-space: nowrap;
}
</style>
