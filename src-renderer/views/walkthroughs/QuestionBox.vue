<script setup lang="ts">
import { storeToRefs } from 'pinia';
import { ref, useId, useTemplateRef, watch } from 'vue';
import type { Prompt } from '../../../src-main/protocol/walkthroughs';
import { ProseText } from '../../pane-kit/prose-text';
import { useWalkthroughStore } from './store';

const VERDICTS = { right: 'Right.', wrong: 'Not yet.', revealed: '' };

defineProps<{ prompt: Prompt }>();
const store = useWalkthroughStore();
const { judgement } = storeToRefs(store);
const questionId = useId();
const form = useTemplateRef('form');
const typed = ref('');

watch(judgement, () => form.value?.scrollIntoView({ block: 'nearest' }), { flush: 'post' });
</script>

<template>
  <form ref="form" class="column" :aria-labelledby="questionId" @submit.prevent="store.answer(typed)">
    <p :id="questionId" class="question"><ProseText :prose="prompt.text" /></p>
    <div class="row" :class="{ spent: judgement?.verdict === 'revealed' && prompt.kind !== 'task' }">
      <input
        v-if="prompt.kind !== 'task'"
        v-model="typed"
        class="mono"
        aria-label="Your answer"
        maxlength="200"
        spellcheck="false"
        autocomplete="off"
        :placeholder="prompt.kind === 'word' ? '0x…' : 'A number'"
      />
      <button>Check</button>
      <button type="button" class="quiet" @click="store.reveal">Show me</button>
    </div>
    <p role="status" aria-label="Verdict">
      <template v-if="judgement">
        <strong :class="judgement.verdict">{{ VERDICTS[judgement.verdict] }}</strong>
        <template v-for="(remark, place) in judgement.remarks" :key="place"
          >{{ ' ' }}<ProseText :prose="remark"
        /></template>
      </template>
    </p>
  </form>
</template>

<style scoped>
form {
  padding: var(--space-2) var(--space-3);
  border: 1px solid var(--border);
  border-left: 3px solid var(--accent);
  border-radius: var(--radius);
  scroll-margin: var(--space-3);
}

.question {
  font-weight: 600;
}

.row {
  gap: var(--space-1);
  font-size: var(--text-md);
}

/* The answer needs its room. */
[data-presenting] .spent {
  display: none;
}

input {
  flex: 1;
  width: 0;
}
</style>
