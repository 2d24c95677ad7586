<!-- What the program has printed up to the present step. Keys and clicks go to the machine as they happen. -->
<script setup lang="ts">
import { SquareTerminal } from '@lucide/vue';
import { computed, nextTick, useTemplateRef, watch } from 'vue';
import { grouped } from '../../../src-main/base/grouped';
import { askedWhileVisible } from '../../pane-kit/asked-while-visible';
import NoProgram from '../../pane-kit/NoProgram.vue';
import { api } from '../../api/api';
import EmptyState from '../../ui/EmptyState.vue';
import { notify } from '../../ui/notices';
import { useMachineStore } from '../../stores/machine';

/** More than this would make the window stutter while a program prints. */
const MOST_SHOWN = 20_000;
const MOST_PASTED = 10_000;
/** The keys that a text field keeps for itself, as the characters that BSim sends for them. */
const CONTROL_KEYS: Record<string, string | undefined> = { Enter: '\n', Backspace: '\b', Delete: '\x7f' };

const machine = useMachineStore();
const screen = useTemplateRef('screen');
const keyboard = useTemplateRef('keyboard');

/** During a run the text only grows. At any other time, the same length may be another text. */
function version(): string {
  const { programId, consoleLength, status, revision } = machine.readableFrame;
  return `${programId} ${consoleLength} ${status === 'running' || revision}`;
}

const output = askedWhileVisible([version], () => api.debug.consoleText());
const hiddenLength = computed(() => Math.max(0, (output.value?.length ?? 0) - MOST_SHOWN));
const shown = computed(() => {
  const characters: string[] = [];
  for (const character of output.value?.slice(hiddenLength.value) ?? '') {
    if (character === '\b') characters.pop();
    else characters.push(character);
  }
  return characters.join('');
});

const hint = computed(() => {
  if (machine.hasEnded) return 'The program has ended. Run it again to type.';
  if (machine.status === 'waiting') return 'The program waits for a key. Type here.';
  return machine.isMoving ? 'Type here, or click above.' : 'Type here. Keys wait until the program runs.';
});

// Follows the output, unless the user has scrolled up to read.
watch(shown, async () => {
  const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = screen.value ?? {};
  if (scrollHeight - scrollTop - clientHeight > clientHeight / 4) return;
  await nextTick();
  screen.value?.scrollTo({ top: screen.value.scrollHeight });
});

async function type(text: string): Promise<void> {
  if (text.length > MOST_PASTED)
    notify(`Paste at most ${grouped(MOST_PASTED)} characters at a time.`, 'warning');
  else if (text && !machine.hasEnded) await api.debug.type({ text });
}

/** An accent that still waits for its letter stays in the field. */
async function sendTyped(event: Event): Promise<void> {
  if (!keyboard.value || (event as InputEvent).isComposing) return;
  const text = keyboard.value.value;
  keyboard.value.value = '';
  await type(text);
}

async function sendControlKey(event: KeyboardEvent): Promise<void> {
  const text = CONTROL_KEYS[event.key];
  if (!text || event.isComposing) return;
  event.preventDefault();
  await type(text);
}

let hadFocus = false;
function noteFocus(): void {
  hadFocus = document.activeElement === keyboard.value;
}

/** A drag selects text, and is no click. Nor is the one that brings the focus: many kernels halt at a click. */
async function sendClick({ clientX, clientY }: MouseEvent): Promise<void> {
  if (!screen.value || machine.hasEnded || getSelection()?.type === 'Range') return;
  const { left, top } = screen.value.getBoundingClientRect();
  keyboard.value?.focus();
  if (!hadFocus) return;
  await api.debug.click({
    x: Math.max(0, Math.round(clientX - left)),
    y: Math.max(0, Math.round(clientY - top)),
  });
}
</script>

<template>
  <NoProgram v-if="!machine.isLoaded" />
  <EmptyState
    v-else-if="!machine.program?.options.tty"
    :icon="SquareTerminal"
    title="This program has no console"
  >
    Add the line <code>.options tty</code> to use <code>WRCHAR</code>, <code>RDCHAR</code> and
    <code>CLICK</code>.
  </EmptyState>
  <div v-else class="pane-body">
    <p v-if="hiddenLength > 0" class="pane-bar muted">
      The first {{ grouped(hiddenLength) }} characters are not shown.
    </p>
    <pre
      ref="screen"
      role="log"
      aria-label="Console output"
      tabindex="0"
      @pointerdown="noteFocus"
      @click="sendClick"
      v-text="shown"
    />
    <textarea
      ref="keyboard"
      class="mono"
      rows="1"
      aria-label="Console keyboard"
      spellcheck="false"
      :placeholder="hint"
      @input="sendTyped"
      @compositionend="sendTyped"
      @keydown="sendControlKey"
    />
  </div>
</template>

<style scoped>
pre {
  flex: 1;
  margin: 0;
  padding: var(--space-1) var(--space-2);
  overflow-y: auto;
  background: var(--surface-sunken);
  font-size: clamp(var(--text-md), 2 * var(--width-percent), var(--largest-text));
  white-space: pre-wrap;
  word-break: break-all;
  cursor: crosshair;
}

/* Where the next character will go. */
pre::after {
  display: inline-block;
  width: 1ch;
  height: 1em;
  border-bottom: 2px solid var(--text-muted);
  content: '';
}

textarea {
  flex: none;
  overflow: hidden;
  border-color: var(--border) transparent transparent;
  border-radius: 0;
  font-size: var(--text-sm);
  white-space: nowrap;
  resize: none;
}

textarea::placeholder {
  font-family: var(--font-ui);
}
</style>
