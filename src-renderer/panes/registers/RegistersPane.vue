<script setup lang="ts">
import { clamp } from '@vueuse/core';
import { computed, shallowRef, useId, watch } from 'vue';
import { REGISTER_ALIASES } from '../../../src-main/beta/architecture';
import { addressIn, labelOf, meaningOf, globalNameOf } from '../../pane-kit/machine-state';
import { formatWord, hexAddress, hexDigits, useNumberFormat } from '../../pane-kit/number-format';
import { isSupervisor } from '../../pane-kit/segments';
import { openSubjectMenu, subjectListeners } from '../../pane-kit/subjects/actions';
import { useFocus } from '../../pane-kit/subjects/focus';
import { useMachineStore } from '../../stores/machine';
import { useSelectionStore } from '../../stores/selection';
import ModeLine from './ModeLine.vue';

const COLUMN_LENGTH = 16;

const machine = useMachineStore();
const selection = useSelectionStore();
const focus = useFocus();
const format = useNumberFormat();
const id = useId();
const frame = computed(() => machine.readableFrame);
const listeners = frame.value.registers.map((_, register) =>
  subjectListeners({ kind: 'register', register }),
);

/** The values to compare with: those before the machine last moved or was edited. */
const before = shallowRef(frame.value.registers);
watch(frame, (next, last) => {
  const isEdited = next.registers.some((value, register) => value !== last.registers[register]);
  if (next.lastStep === 0 && next.registers.every((value) => value === 0)) before.value = next.registers;
  else if (next.step !== last.step || isEdited) before.value = last.registers;
});

const rows = computed(() =>
  frame.value.registers.map((value, register) => {
    const address = addressIn({ kind: 'register', register }, value, machine.program, frame.value);
    const note = meaningOf({ kind: 'register', register }, value, format.value, machine.program, frame.value);
    const isChanged = value !== before.value[register];
    return {
      text: formatWord(value, format.value),
      noteParts: note.split(/(?=\+)/),
      isAddress: address !== undefined,
      tooltip: [note, isChanged && `was ${formatWord(before.value[register], format.value)}`]
        .filter(Boolean)
        .join(', '),
      valueMarks: { 'is-changed': isChanged, muted: value === 0 && !isChanged },
      marks: {
        'is-subject': register === focus.value.register,
        'is-linked': address !== undefined && address === focus.value.byteAddress,
        'is-spotlit': selection.spotlight.registers?.includes(register),
      },
    };
  }),
);

function aliasOf(register: number): string | undefined {
  return globalNameOf(machine.program, register) ?? REGISTER_ALIASES[register];
}

const selected = computed(() =>
  selection.selected?.kind === 'register' ? selection.selected.register : undefined,
);

function onKey(event: KeyboardEvent): void {
  const move = { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -COLUMN_LENGTH, ArrowRight: COLUMN_LENGTH }[event.key];
  if (move === undefined) return;
  event.preventDefault();
  const register = selected.value === undefined ? 0 : clamp(selected.value + move, 0, rows.value.length - 1);
  selection.select({ kind: 'register', register });
}

// In binary, the registers may not all fit.
watch(
  () => selection.spotlight.registers?.[0] ?? selected.value,
  (register) => document.getElementById(`${id}-${register}`)?.scrollIntoView({ block: 'nearest' }),
);
</script>

<template>
  <div class="pane-body registers mono" :class="format">
    <div class="register pc">
      <span class="name">PC</span>
      <span>{{ hexDigits(frame.pc) }}</span>
      <span v-if="frame.segment && !isSupervisor(frame)" class="note"
        >physical {{ hexAddress(frame.pcAddress) }}</span
      >
      <span class="note">{{ labelOf(machine.program, frame.pcAddress) }}</span>
    </div>
    <ModeLine v-if="machine.isKernel" />
    <div
      class="grid"
      role="listbox"
      tabindex="0"
      aria-label="General registers"
      :aria-activedescendant="selected === undefined ? undefined : `${id}-${selected}`"
      @keydown="onKey"
      @contextmenu="openSubjectMenu($event, selection.selected)"
    >
      <div
        v-for="(row, register) in rows"
        :id="`${id}-${register}`"
        :key="register"
        class="register"
        :class="row.marks"
        role="option"
        :aria-selected="register === selected"
        :title="[`R${register}`, row.tooltip].filter(Boolean).join(': ')"
        v-on="listeners[register]"
      >
        <span
          class="name"
          :title="aliasOf(register) && `${aliasOf(register)} is R${register}`"
          :class="{ alias: aliasOf(register) }"
        >
          {{ aliasOf(register) ?? `R${register}` }}
        </span>
        <span class="value" :class="row.valueMarks">{{ row.text }}</span>
        <span class="note" :class="{ address: row.isAddress }">
          <span v-for="(part, index) in row.noteParts" :key="index" class="truncate">{{ part }}</span>
        </span>
      </div>
    </div>
  </div>
</template>

<style scoped>
.registers {
  font-size: clamp(
    var(--least-text),
    min(3.5 * var(--width-percent), 4.2 * var(--height-percent)),
    var(--largest-text)
  );
  white-space: nowrap;
  cursor: default;
  user-select: none;
}

.grid {
  display: grid;
  flex: 1;
  grid-auto-flow: column;
  grid-template: repeat(16, minmax(1.25em, 1fr)) / repeat(2, minmax(0, 1fr));
  min-height: 0;
  padding-block: 0.125rem;
  overflow: hidden auto;
  background: linear-gradient(var(--border) 0 0) center / 1px 100% no-repeat;
}

.register {
  display: flex;
  align-items: center;
  gap: 0.7ch;
  padding-left: 0.75ch;
  line-height: 1.2;
}

.grid .register {
  contain: strict;
}

.pc {
  flex: none;
  height: 1.9em;
  gap: 1.5ch;
  border-bottom: 1px solid var(--border);
}

.name {
  flex: none;
  width: 3ch;
  color: var(--syntax-register);
}

.alias,
.pc .name {
  font-weight: 700;
}

/* A long label takes its offset to a second line. */
.note {
  display: flex;
  flex-wrap: wrap;
  min-width: 0;
  line-height: 0.9;
  color: var(--text-muted);
  font-family: var(--font-ui);
  font-size: max(10px, 0.86em);
  font-variant-numeric: normal;
}

.note > * {
  overflow: clip visible;
}

@container (height < 19rem) {
  .note {
    display: block;
    overflow: clip visible;
    text-overflow: ellipsis;
  }
}

.dec .value {
  flex: none;
  min-width: 6ch;
  text-align: right;
}

/* Two columns of 32 bits need a wide pane. */
@container (aspect-ratio < 1.5) {
  .bin .grid {
    grid-template: repeat(32, minmax(1.4em, 1fr)) / minmax(0, 1fr);
    background: none;
  }

  .bin .address {
    display: none;
  }
}

@container (aspect-ratio >= 1.5) {
  .bin {
    font-size: clamp(
      var(--least-text),
      min(1.8 * var(--width-percent), 4.2 * var(--height-percent)),
      var(--largest-text)
    );
  }
}
</style>
