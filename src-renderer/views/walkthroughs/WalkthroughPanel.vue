<!-- The step that is playing, beside the live panes. -->
<script setup lang="ts">
import { ChevronLeft, ChevronRight, RefreshCw, RotateCcw, X } from '@lucide/vue';
import { onMounted, useTemplateRef, watch } from 'vue';
import IconButton from '../../ui/IconButton.vue';
import { ProseText } from '../../pane-kit/prose-text';
import PseudocodeBox from './PseudocodeBox.vue';
import QuestionBox from './QuestionBox.vue';
import { useWalkthroughStore } from './store';

const store = useWalkthroughStore();
const text = useTemplateRef('text');
const forward = useTemplateRef('forward');

function jump({ target }: Event): void {
  void store.goTo((target as HTMLSelectElement).selectedIndex);
}

onMounted(() => forward.value?.focus());
watch(
  () => store.visit,
  () => text.value?.scrollTo({ top: 0 }),
);
</script>

<template>
  <section v-if="store.playing && store.step" class="panel" aria-label="Walkthrough">
    <header class="row">
      <span class="muted truncate spacer">{{ store.playing.title }}</span>
      <IconButton
        v-if="'path' in store.playing.source"
        class="small"
        :icon="RefreshCw"
        label="Reload the walkthrough"
        @click="store.reload"
      />
      <IconButton class="small" :icon="RotateCcw" label="Replay this step" @click="store.replay" />
      <IconButton class="small" :icon="X" label="Close the walkthrough" @click="store.close" />
    </header>
    <div class="progress" :style="{ width: `${(100 * (store.index + 1)) / store.playing.steps.length}%` }" />

    <article ref="text" tabindex="0" aria-label="Step">
      <div class="prose" aria-live="polite">
        <h2>{{ store.step.title }}</h2>
        <ProseText :prose="store.step.text" />
      </div>
      <QuestionBox v-if="store.step.prompt" :key="store.visit" :prompt="store.step.prompt" />
    </article>
    <PseudocodeBox v-if="store.step.pseudocode.length > 0" :lines="store.step.pseudocode" />

    <footer class="row">
      <button type="button" title="Page Up" :disabled="!store.hasBack" @click="store.back">
        <ChevronLeft aria-hidden="true" />Back
      </button>
      <label class="steps spacer">
        <span aria-hidden="true">{{ store.index + 1 }} of {{ store.playing.steps.length }}</span>
        <select aria-label="Go to step" title="Go to step" :value="store.index" @change="jump">
          <option v-for="({ title }, index) in store.playing.steps" :key="index" :value="index">
            {{ index + 1 }}. {{ title }}
          </option>
        </select>
      </label>
      <button
        ref="forward"
        type="button"
        class="primary"
        :title="store.hasNext ? 'Page Down' : undefined"
        @click="store.hasNext ? store.next() : store.close()"
      >
        <template v-if="store.hasNext">Next<ChevronRight aria-hidden="true" /></template>
        <template v-else>Finish</template>
      </button>
    </footer>
  </section>
</template>

<style scoped>
.panel {
  display: flex;
  flex: none;
  flex-direction: column;
  width: clamp(19rem, 22vw, 26rem);
  max-width: 40%;
  border-top: 1px solid var(--border);
  border-right: 1px solid var(--border);
  background: var(--surface);
}

header {
  gap: 0;
  padding: 0.125rem var(--space-1) 0.125rem var(--space-3);
  font-size: var(--text-sm);
}

.progress {
  flex: none;
  height: 2px;
  background: var(--accent);
}

article {
  flex: 1;
  min-height: 0;
  padding: var(--space-3);
  overflow-y: auto;
  font-size: clamp(0.875rem, 0.95vw, 1.2rem);
  font-variant-numeric: normal;
  overflow-wrap: break-word;
}

.prose > :deep(*) {
  margin: 0 0 0.75em;
}

h2 {
  font-size: 1.25em;
}

/* Wider and larger for a room. */
[data-presenting] .panel {
  width: 22rem;
}

[data-presenting] article {
  font-size: 1rem;
  line-height: 1.35;
}

article :deep(code) {
  display: inline-block;
  max-width: 100%;
  font-size: 0.93em;
  color: var(--syntax-register);
}

.prose :deep(pre) {
  padding: var(--space-2);
  border-radius: var(--radius);
  background: var(--surface-sunken);
  font-size: 0.85em;
  white-space: pre-wrap;
}

.prose :deep(:is(ul, ol, blockquote)) {
  padding-left: 1.4em;
}

.prose :deep(li + li) {
  margin-top: 0.25em;
}

.prose :deep(table) {
  width: 100%;
}

.prose :deep(:is(th, td)) {
  font-size: inherit;
  padding-block: 0.125rem;
}

footer {
  padding: var(--space-2) var(--space-3);
  border-top: 1px solid var(--border);
}

/* Reads as "3 of 9", and opens the list of steps. */
.steps {
  position: relative;
  border-radius: var(--radius);
  color: var(--text-muted);
  line-height: var(--control-height);
  text-align: center;
}

.steps:hover {
  background: var(--hover);
}

.steps:has(:focus-visible) {
  outline: 2px solid var(--accent);
}

.steps select {
  position: absolute;
  width: 100%;
  color: var(--text);
  opacity: 0;
  cursor: pointer;
  inset: 0;
}
</style>
