<script setup lang="ts">
import { computedAsync } from '@vueuse/core';
import { computed, onMounted, ref, useTemplateRef } from 'vue';
import type { ReferenceEntry } from '../../../src-main/protocol/walkthroughs';
import { api } from '../../api/api';
import { useProjectStore } from '../../stores/project';
import EmptyState from '../../ui/EmptyState.vue';

const project = useProjectStore();
const simulator = computed(() => `${project.simulator.id} ${project.simulator.dialect.name}`);
// Reading the simulator makes the reference follow it.
const sections = computedAsync(async () => (simulator.value ? api.walkthroughs.reference() : []), []);
const query = ref('');
const search = useTemplateRef('search');

// Opened by key for the first time, the pane gets the focus before this component has loaded.
onMounted(() => search.value?.closest('[data-pane]:focus') && search.value.focus());

/** A search for a name finds those names; any other looks in the descriptions too. */
const found = computed(() => {
  const wanted = query.value.trim().toLowerCase();
  const isNamed = ({ form }: ReferenceEntry): boolean => form.toLowerCase().startsWith(wanted);
  const mentions = ({ form, effect, summary }: ReferenceEntry): boolean =>
    wanted.split(/\s+/).every((word) => `${form} ${effect ?? ''} ${summary}`.toLowerCase().includes(word));
  const matches = sections.value.some(({ entries }) => entries.some(isNamed)) ? isNamed : mentions;
  return sections.value
    .map(({ title, entries }) => ({ title, entries: entries.filter(matches) }))
    .filter(({ entries }) => entries.length > 0);
});
</script>

<template>
  <div class="pane-body">
    <div class="pane-bar">
      <input
        ref="search"
        v-model="query"
        class="small spacer"
        type="search"
        aria-label="Search the reference"
        placeholder="Search: SHL, stack, .macro…"
        spellcheck="false"
      />
    </div>
    <div v-if="found.length > 0" class="entries" tabindex="0" role="document" aria-label="Entries">
      <template v-for="{ title, entries } in found" :key="title">
        <h3>{{ title }}</h3>
        <dl>
          <div v-for="{ form, effect, summary, encoding } in entries" :key="form" class="entry">
            <dt class="mono">{{ form }}</dt>
            <dd class="meaning">
              <code v-if="effect">{{ effect }}</code>
              <p :class="{ muted: effect }">{{ summary }}</p>
            </dd>
            <dd v-if="encoding" class="encoding mono muted">
              <span
                v-for="({ text, bits }, index) in encoding"
                :key="index"
                :style="{ flexGrow: bits }"
                :title="`${bits} bits`"
                >{{ text }}</span
              >
            </dd>
          </div>
        </dl>
      </template>
    </div>
    <EmptyState v-else-if="query" class="nothing" title="Nothing matches"
      >Try a name such as LD, or a word such as shift.</EmptyState
    >
  </div>
</template>

<style scoped>
.entries {
  flex: 1;
  padding-inline: var(--space-3);
  overflow-y: auto;
  font-size: clamp(var(--text-sm), 1.5 * var(--width-percent), var(--largest-text));
}

h3 {
  position: sticky;
  top: 0;
  padding-block: var(--space-1);
  border-bottom: 1px solid var(--border-strong);
  background: var(--surface);
  font-size: 1.1em;
}

dl,
dd {
  margin: 0;
}

dl {
  margin-bottom: var(--space-3);
}

.entry {
  display: grid;
  grid-template: auto 1fr / minmax(0, min(48%, 27em)) minmax(0, 1fr);
  gap: 0.125rem var(--space-3);
  padding-block: var(--space-1);
  border-bottom: 1px solid var(--border);
}

dt {
  color: var(--syntax-keyword);
  font-weight: 600;
}

.meaning {
  grid-row: span 2;
}

.encoding {
  display: flex;
  align-self: start;
  border: 1px solid var(--border);
  font-size: 0.9em;
  text-align: center;
  white-space: nowrap;
}

.encoding > span {
  flex-basis: 0;
}

.encoding > span + span {
  border-left: 1px solid var(--border);
}

.nothing {
  min-height: 0;
}
</style>
