<script lang="ts">
import { shallowRef } from 'vue';
import type { ManualPlace } from './pages';

/** Outlasts the dialog, so that it opens where it was left. */
const place = shallowRef<ManualPlace>({ path: 'docs/students.md' });
</script>

<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue';
import { ModalDialog } from '../../ui/dialogs';
import { PageContent } from './page-content';
import { PAGES, search } from './pages';

const emit = defineEmits<{ close: [] }>();
const article = useTemplateRef('article');
const query = ref('');

const page = computed(() => PAGES.find(({ path }) => path === place.value.path) ?? PAGES[0]);
const found = computed(() => (query.value.trim() ? search(query.value.trim()) : undefined));

function go(target: ManualPlace | undefined): void {
  if (target) place.value = { ...target };
}

function scrollToPlace(): void {
  const heading = article.value?.querySelector<HTMLElement>(
    `[data-anchor="${CSS.escape(place.value.anchor ?? '')}"]`,
  );
  article.value?.scrollTo({ top: heading?.offsetTop ?? 0 });
}
watch(place, scrollToPlace, { flush: 'post' });
onMounted(scrollToPlace);
</script>

<template>
  <ModalDialog title="Manual" width="72rem" @close="emit('close')" @submit="go(found?.[0])">
    <div class="manual">
      <nav class="column" aria-label="Pages">
        <input v-model="query" type="search" aria-label="Search the manual" placeholder="Search" autofocus />
        <div class="entries">
          <template v-if="found">
            <button
              v-for="(entry, index) in found"
              :key="index"
              type="button"
              class="quiet"
              @click="go(entry)"
            >
              {{ entry.heading }} <small class="muted">{{ entry.pageTitle }}</small>
            </button>
            <p v-if="found.length === 0" class="muted">No section has all these words.</p>
          </template>
          <template v-else>
            <button
              v-for="{ path, title } in PAGES"
              :key="path"
              type="button"
              class="quiet"
              :aria-pressed="path === page.path"
              @click="go({ path })"
            >
              {{ title }}
            </button>
          </template>
        </div>
      </nav>
      <article ref="article" tabindex="0" :aria-label="page.title">
        <PageContent :key="page.path" :page :go />
      </article>
    </div>
  </ModalDialog>
</template>

<style scoped>
.manual {
  display: grid;
  grid-template: minmax(0, 1fr) / 15rem minmax(0, 1fr);
  gap: var(--space-4);
  height: calc(82vh - 5rem);
}

.entries,
article {
  overflow: auto;
}

.entries button {
  display: block;
  width: 100%;
  height: auto;
  padding-block: var(--space-1);
  text-align: left;
  white-space: normal;
}

small {
  display: block;
}

article {
  position: relative;
  padding-right: var(--space-3);
  font-size: var(--text-lg);
  line-height: 1.5;
  user-select: text;
}

article :deep(:is(p, ul, ol, table, pre)) {
  margin: 0 0 var(--space-3);
}

article :deep(:is(h1, h2, h3)) {
  padding: var(--space-3) 0 var(--space-2);
}

article :deep(h2) {
  font-size: 1.125em;
}

article :deep(a) {
  text-decoration: underline;
}

article :deep(:is(code, table, pre)) {
  font-size: 0.9em;
}

article :deep(pre) {
  padding: var(--space-2);
  border-radius: var(--radius);
  background: var(--surface-sunken);
  white-space: pre-wrap;
}

article :deep(:is(td, th)) {
  text-align: left;
  vertical-align: top;
  white-space: normal;
}
</style>
