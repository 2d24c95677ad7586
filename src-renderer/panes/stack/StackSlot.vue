<script setup lang="ts">
import { computed } from 'vue';
import { BP, SP } from '../../../src-main/beta/architecture';
import { meaningOf, wordIn } from '../../pane-kit/machine-state';
import { formatWord, hexDigits, useNumberFormat } from '../../pane-kit/number-format';
import { segmentOf, virtualAddressText } from '../../pane-kit/segments';
import { subjectListeners } from '../../pane-kit/subjects/actions';
import { namesAnElement, useFocus, wordMarks } from '../../pane-kit/subjects/focus';
import { useMachineStore } from '../../stores/machine';
import { useSelectionStore } from '../../stores/selection';

const { byteAddress, name } = defineProps<{ byteAddress: number; name: string; isArgument: boolean }>();
const machine = useMachineStore();
const selection = useSelectionStore();
const focus = useFocus();
const chosenFormat = useNumberFormat();
/** Thirty-two digits would leave no room for the slot's name. */
const format = computed(() => (chosenFormat.value === 'dec' ? 'dec' : 'hex'));

const frame = computed(() => machine.readableFrame);
const value = computed(() => wordIn(frame.value, byteAddress));
const isFree = computed(() => byteAddress >= frame.value.stack.baseAddress + frame.value.stack.bytes.length);
const virtualAddress = computed(
  () => byteAddress - (segmentOf(machine.program, byteAddress)?.baseAddress ?? 0),
);
const markers = computed(() =>
  Object.entries({ SP, BP }).flatMap(([marker, register]) =>
    frame.value.registers[register] === virtualAddress.value ? [marker] : [],
  ),
);

const note = computed(() => {
  if (value.value === undefined) return '';
  return namesAnElement(name)
    ? String(value.value | 0)
    : meaningOf({ kind: 'word', byteAddress }, value.value, format.value, machine.program, frame.value);
});

const marks = computed(() => {
  const marked = wordMarks(byteAddress, focus.value, selection.spotlight.words);
  if (namesAnElement(name) && value.value === focus.value.element && !marked['is-subject'])
    marked['is-linked'] = true;
  return marked;
});
const offsetFromBp = computed(() => {
  const offset = virtualAddress.value - frame.value.registers[BP];
  return `BP ${offset < 0 ? '-' : '+'} ${Math.abs(offset)}`;
});
</script>

<template>
  <div
    class="slot"
    :class="marks"
    :title="[virtualAddressText(machine.program, byteAddress), offsetFromBp, note].filter(Boolean).join(': ')"
    v-on="subjectListeners({ kind: 'word', byteAddress })"
  >
    <b v-if="markers.length > 0">{{ markers.join(' ') }}</b>
    <span class="muted">{{ hexDigits(byteAddress, 4) }}</span>{{ ' ' }}
    <span v-if="isFree" class="name muted">next free word; the stack grows upward</span>
    <template v-else>
      <span class="value" :class="format">{{ formatWord(value ?? 0, format) }}</span>{{ ' ' }}
      <span class="name" :class="{ argument: isArgument }">{{ name }}</span>{{ ' ' }}
      <span class="note muted">{{ note }}</span>
    </template>
  </div>
</template>

<style scoped>
.slot {
  position: relative;
  padding-inline: 5ch 0.5ch;
  overflow: hidden;
  text-overflow: ellipsis;
}

.slot > span {
  line-height: 1;
}

b {
  float: left;
  margin: 0.2em 0.4em 0 -3.2em;
  padding: 0 0.7em 0 0.3em;
  background: var(--accent);
  color: var(--on-accent);
  font-size: max(10px, 0.85em);
  line-height: 1.4;
  clip-path: polygon(0 0, calc(100% - 0.55em) 0, 100% 50%, calc(100% - 0.55em) 100%, 0 100%);
}

.dec {
  display: inline-block;
  min-width: 11ch;
  text-align: right;
}

.name,
.note {
  font-family: var(--font-ui);
  font-size: max(10px, 0.92em);
}

.argument {
  color: var(--syntax-macro);
  font-weight: 600;
}

.name {
  display: inline-block;
  min-width: 5.6em;
}
</style>
