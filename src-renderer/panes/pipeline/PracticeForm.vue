<!-- Asks for the next column of the diagram, and then steps to it. -->
<script setup lang="ts">
import { Check, X } from '@lucide/vue';
import { ref, shallowRef, useTemplateRef, watch } from 'vue';
import type { Slot, Stage } from '../../../src-main/protocol/timing';
import { STAGES, usePipelineStore } from '../../pane-kit/pipeline';

const SYNONYMS: Record<string, string> = { BF: 'BEQ', BT: 'BNE', '-': '' };

const pipeline = usePipelineStore();
const form = useTemplateRef('form');
const typed = ref(STAGES.map(() => ''));
/** What was wrong with the answer for the cycle on show. */
const mistakes = shallowRef<string[] | null>(null);
const score = ref({ right: 0, asked: 0 });

const firstWord = (text: string): string =>
  text
    .trim()
    .toUpperCase()
    .replace(/[\s(].*/, '');

/** The name in the diagram, and the instruction's own if that is a shorthand. */
function namesOf(slot: Slot | null, stage: Stage): string[] {
  const shown = pipeline.textOf(slot, stage);
  const fetched = slot?.kind === 'fetch' ? slot.fetched : slot && pipeline.stepAt(slot.step)?.fetched;
  return [firstWord(shown), ...(fetched?.disassembly === shown ? [fetched.name] : [])];
}

watch(
  () => pipeline.column?.cycle,
  () => (mistakes.value = null),
  { flush: 'sync' },
);

async function check(): Promise<void> {
  const asked = (pipeline.column?.cycle ?? 0) + 1;
  await pipeline.move(1);
  if (pipeline.column?.cycle !== asked) return;
  mistakes.value = pipeline.column.slots.flatMap((slot, row) => {
    const [answer, names] = [firstWord(typed.value[row]), namesOf(slot, STAGES[row])];
    if (names.includes(SYNONYMS[answer] ?? answer)) return [];
    return `${STAGES[row]} ${names[0] ? `holds ${names[0]}` : 'is empty'}${answer && `, not ${answer}`}.`;
  });
  score.value = {
    right: score.value.right + Number(mistakes.value.length === 0),
    asked: score.value.asked + 1,
  };
  typed.value = STAGES.map(() => '');
  form.value?.querySelector('input')?.focus();
}
</script>

<template>
  <form ref="form" class="practice" aria-label="The next column" @submit.prevent="check">
    <label v-for="(stage, row) in STAGES" :key="stage">
      {{ stage }}
      <input v-model="typed[row]" class="small mono" autocomplete="off" spellcheck="false" maxlength="20" />
    </label>
    <button class="small primary" :disabled="!pipeline.canGoForward">Check</button>
    <p role="status" :class="mistakes ? (mistakes.length > 0 ? 'wrong' : 'right') : 'muted'">
      <template v-if="mistakes">
        <component :is="mistakes.length > 0 ? X : Check" aria-hidden="true" />
        {{ mistakes.join(' ') || 'Right.' }} {{ score.right }} of {{ score.asked }} so far.
      </template>
      <template v-else>
        What will each stage hold in cycle {{ (pipeline.column?.cycle ?? 0) + 1 }}? Type an instruction's name
        or NOP, or nothing for an empty stage.
      </template>
    </p>
  </form>
</template>

<style scoped>
.practice {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-1) var(--space-2);
  padding: var(--space-1) var(--space-3) 0;
}

label {
  font-weight: 600;
  white-space: nowrap;
}

input {
  width: 5em;
  text-transform: uppercase;
}

p {
  width: 100%;
}

svg {
  width: 1em;
  height: 1em;
  vertical-align: -0.125em;
}
</style>
