<script setup lang="ts">
import { ClipboardCheck, Download, FileArchive, FileSpreadsheet, FolderOpen, RefreshCw } from '@lucide/vue';
import { basename } from 'pathe';
import { computed, shallowRef, watch } from 'vue';
import type { GradedFinding } from '../../../src-main/protocol/classroom';
import { shortcutOf } from '../../ui/commands';
import EmptyState from '../../ui/EmptyState.vue';
import IconButton from '../../ui/IconButton.vue';
import ViewToolbar from '../../ui/ViewToolbar.vue';
import AssignmentPicker from './AssignmentPicker.vue';
import { useClassStore, GRADING_MODES } from './class-store';
import ClassOverview from './ClassOverview.vue';
import { FILTERS, ALL_TEAMS } from './columns';
import GradeDetails from './GradeDetails.vue';
import GradeTable from './GradeTable.vue';
import { chooseWorksheet, saveReports } from './reports';
import TeamCode from './TeamCode.vue';

const store = useClassStore();
void store.resume();

/** A filter that would show nothing takes no room. */
const filters = computed(() =>
  FILTERS.map((filter) => ({ filter, count: store.found.filter(filter.admits).length })).filter(
    ({ filter, count }) => count > 0 || filter === ALL_TEAMS || filter === store.filter,
  ),
);
const isFromMoodle = computed(() => store.results?.submissions.some(({ platform }) => platform === 'moodle'));

const revealed = shallowRef<GradedFinding>();
watch(
  () => store.selectedFile,
  () => (revealed.value = undefined),
);
function reveal(finding: GradedFinding): void {
  [revealed.value, store.mode] = [{ ...finding }, 'marking'];
}
</script>

<template>
  <div class="grading">
    <ViewToolbar v-if="store.graded && !store.progress">
      <div class="segmented" role="group" aria-label="Part">
        <button
          v-for="(title, mode) in GRADING_MODES"
          :key="mode"
          :aria-pressed="store.mode === mode"
          :title="shortcutOf(`grading.${mode}`)"
          @click="store.mode = mode"
        >
          {{ title }}
        </button>
      </div>
      <IconButton :icon="FolderOpen" label="Grade a folder…" @click="store.chooseClass('folder')" />
      <IconButton :icon="FileArchive" label="Grade a download…" @click="store.chooseClass('open')" />
      <IconButton :icon="RefreshCw" label="Grade again" @click="store.gradeAgain" />
      <AssignmentPicker />
      <span class="muted truncate spacer" :title="store.graded.path">{{ basename(store.graded.path) }}</span>
      <IconButton
        v-if="isFromMoodle"
        :icon="FileSpreadsheet"
        :label="store.graded.hasWorksheet ? 'Worksheet chosen' : 'Choose the worksheet…'"
        show-label
        @click="chooseWorksheet"
      />
      <button class="primary" @click="saveReports"><Download aria-hidden="true" />Save reports…</button>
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

    <EmptyState v-else-if="!store.graded" :icon="ClipboardCheck" title="Grade a class">
      Choose the assignment. Then choose a folder of submissions, or the ZIP that Moodle, Blackboard or
      Gradescope gives you. No submission is changed.
      <template #actions>
        <AssignmentPicker />
        <button class="primary" @click="store.chooseClass('folder')">
          <FolderOpen aria-hidden="true" />Grade a folder…
        </button>
        <button @click="store.chooseClass('open')">
          <FileArchive aria-hidden="true" />Grade a download…
        </button>
      </template>
    </EmptyState>

    <ClassOverview v-else-if="store.mode === 'overview'" :graded="store.graded" />

    <template v-else>
      <TeamCode
        v-if="store.mode === 'marking' && store.selected"
        :grade="store.selected"
        :dialect="store.graded.dialect"
        :finding="revealed"
      />
      <section v-else class="list" aria-label="Class">
        <div class="row filters">
          <div class="segmented" role="group" aria-label="Show">
            <button
              v-for="{ filter, count } in filters"
              :key="filter.title"
              :aria-pressed="store.filter === filter"
              @click="store.filter = filter"
            >
              {{ filter.title }} <span class="count">{{ count }}</span>
            </button>
          </div>
          <input
            v-model="store.search"
            class="spacer"
            type="search"
            aria-label="Search"
            placeholder="Name, number or error code"
          />
        </div>
        <details v-if="store.graded.results.skipped.length > 0" class="skipped">
          <summary>
            Files that belong to no submission, and were not graded: {{ store.graded.results.skipped.length }}
          </summary>
          {{ store.graded.results.skipped.join(', ') }}
        </details>
        <div class="rows">
          <GradeTable v-if="store.rows.length > 0" />
          <EmptyState v-else title="No submission matches">Choose All, or clear the search.</EmptyState>
        </div>
      </section>
      <GradeDetails
        v-if="store.selected"
        :key="store.selected.file"
        :grade="store.selected"
        :graded="store.graded"
        @reveal="reveal"
      />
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

.filters input {
  flex-basis: 10rem;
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
