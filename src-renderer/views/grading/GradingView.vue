<script setup lang="ts">
import { ClipboardCheck, Download, FolderOpen, RefreshCw } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import EmptyState from '../../ui/EmptyState.vue';
import IconButton from '../../ui/IconButton.vue';
import ViewToolbar from '../../ui/ViewToolbar.vue';
import { useClassStore } from './class-store';
import { FILTERS, matches } from './columns';
import GradeDetails from './GradeDetails.vue';
import GradeTable from './GradeTable.vue';

const store = useClassStore();
const filter = ref('All');
const search = ref('');

const found = computed(
  () => store.results?.submissions.filter((grade) => matches(grade, search.value)) ?? [],
);
const shown = computed(() => found.value.filter(FILTERS[filter.value]));

watch(shown, (grades) => {
  if (!grades.some(({ file }) => file === store.selectedFile)) store.selectedFile = grades[0]?.file;
});
</script>

<template>
  <div class="grading">
    <ViewToolbar v-if="store.results && !store.progress">
      <IconButton :icon="FolderOpen" label="Grade a folder…" show-label @click="store.chooseFolder" />
      <IconButton :icon="RefreshCw" label="Grade again" show-label @click="store.gradeAgain" />
      <span class="muted truncate spacer" :title="store.folder">{{ store.folder }}</span>
      <button class="primary" @click="store.saveReports"><Download aria-hidden="true" />Save reports…</button>
    </ViewToolbar>

    <EmptyState v-if="store.progress" :icon="ClipboardCheck" title="Grading…">
      <progress
        :value="store.progress.done"
        :max="store.progress.total || 1"
        aria-label="Submissions graded"
      />
      <p>{{ store.progress.done }} of {{ store.progress.total }} submissions</p>
      <template #actions><button @click="store.cancel">Cancel</button></template>
    </EmptyState>

    <EmptyState v-else-if="!store.results" :icon="ClipboardCheck" title="Grade a class">
      Choose the folder that holds the teams' ZIPs. Each solution runs from all 256 start cells, and its name
      and contents are held against the rules. Nothing in the folder is changed.
      <template #actions>
        <button class="primary" @click="store.chooseFolder">
          <FolderOpen aria-hidden="true" />Grade a folder…
        </button>
      </template>
    </EmptyState>

    <template v-else>
      <section class="list" aria-label="Class">
        <div class="row filters">
          <div class="segmented" role="group" aria-label="Show">
            <button
              v-for="(test, name) in FILTERS"
              :key="name"
              :aria-pressed="filter === name"
              @click="filter = name"
            >
              {{ name }} <span class="count">{{ found.filter(test).length }}</span>
            </button>
          </div>
          <input
            v-model="search"
            class="spacer"
            type="search"
            aria-label="Search"
            placeholder="Name, number or error code"
          />
        </div>
        <details v-if="store.results.skipped.length > 0" class="skipped">
          <summary>Files that are no ZIPs, and were not graded: {{ store.results.skipped.length }}</summary>
          {{ store.results.skipped.join(', ') }}
        </details>
        <div class="rows">
          <GradeTable v-if="shown.length > 0" :grades="shown" />
          <EmptyState v-else title="No submission matches">Choose All, or clear the search.</EmptyState>
        </div>
      </section>
      <GradeDetails v-if="store.selected" :key="store.selected.file" :grade="store.selected" />
    </template>
  </div>
</template>

<style scoped>
.grading {
  display: flex;
  height: 100%;
  background: var(--surface);
}

progress {
  width: 20rem;
}

.list {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
}

.filters {
  flex-wrap: wrap;
  padding: var(--space-2);
  border-bottom: 1px solid var(--border);
}

.count {
  font-weight: 400;
}

.skipped {
  flex: none;
  max-height: 8rem;
  padding: var(--space-1) var(--space-2);
  overflow: auto;
  background: var(--warning-soft);
  color: var(--warning);
}

.rows {
  flex: 1;
  overflow: auto;
}

.details {
  flex: none;
  width: min(34rem, 32%);
  border-left: 1px solid var(--border);
}
</style>
