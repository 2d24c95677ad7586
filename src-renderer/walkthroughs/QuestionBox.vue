<script setup lang="ts">
import { nextTick, ref, shallowRef, useId, useTemplateRef } from 'vue';
import type { Judgement, Prompt } from '../../src-main/protocol/teaching';
import { api } from '../shared/api';
import { ProseText } from './prose-text';

const VERDICTS = { right: 'Right.', wrong: 'Not yet.', revealed: '' };

const { index, prompt } = defineProps<{ index: number; prompt: Prompt }>();
const questionId = useId();
const form = useTemplateRef('form');
const typed = ref('');
const judgement = shallowRef<Judgement>();

async function show(pending: Promise<Judgement>): Promise<void> {
  judgement.value = await pending;
  await nextTick();
  form.value?.scrollIntoView({ block: 'nearest' });
}
</script>

<template>
  <form
    ref="form"
    class="column"
    :aria-labelledby="questionId"
    @submit.prevent="show(api.teaching.answer({ index, typed }))"
  >
    <p :id="questionId" class="question"><ProseText :prose="prompt.text" /></p>
    <div class="row">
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
      <button type="button" class="quiet" @click="show(api.teaching.reveal({ index }))">Show me</button>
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

input {
  flex: 1;
  width: 0;
}

.right {
  color: var(--success);
}

.wrong {
  color: var(--error);
}
</style>
