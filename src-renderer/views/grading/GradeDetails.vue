<script setup lang="ts">
import { Bug } from '@lucide/vue';
import { computed } from 'vue';
import type { Grade } from '../../../src-main/protocol/grading';
import MetricList from '../../panes/check/MetricList.vue';
import { headlineOf } from '../../../src-main/checking/wording';
import { replayTitleOf } from '../../stores/problems';
import ProblemItem from '../../pane-kit/ProblemItem.vue';
import type { Problem } from '../../stores/problems';
import { useClassStore } from './class-store';
import { percent } from './columns';
import StatusBadge from './StatusBadge.vue';

const { grade } = defineProps<{ grade: Grade }>();
const store = useClassStore();

/** The submission is not the open project, so each finding opens it first, and nothing else links into its text. */
const problems = computed(() =>
  grade.findings.map((finding, index): Problem => ({
    ...finding,
    fix: undefined,
    notes: [
      ...(finding.sourceLine ? [`Line ${finding.line}: ${finding.sourceLine}`] : []),
      ...(finding.notes ?? []).map(({ message, place }) =>
        place ? `${message} (line ${place.line})` : message,
      ),
    ].map((message) => ({ message })),
    replay: {
      title: finding.step === null ? 'Open' : replayTitleOf(finding),
      run: () => store.open(grade, index),
    },
  })),
);

const isGraded = (name: string): boolean =>
  store.results?.submissions.some(({ file }) => file === name) ?? false;
</script>

<template>
  <section class="details column" aria-label="Selected submission" tabindex="0">
    <header>
      <h2>{{ grade.file }}</h2>
      <p class="muted">{{ grade.students.map(({ id, name }) => `${name} (${id})`).join(' and ') }}</p>
    </header>

    <p v-if="grade.status === 'unreadable'">
      <StatusBadge :status="grade.status" /> {{ grade.findings[0].message }}
    </p>
    <template v-else>
      <div class="row">
        <StatusBadge :status="grade.status" />
        <span class="spacer">{{ headlineOf(grade) }}</span>
      </div>
      <img v-if="grade.picture" :src="grade.picture" alt="The maze that this solution draws" />
      <MetricList v-if="grade.metrics" :metrics="grade.metrics" />
      <button class="open" @click="store.open(grade)"><Bug aria-hidden="true" />Open in the debugger</button>
    </template>

    <div v-if="grade.breaches.length > 0">
      <h3>Breaches of the rules</h3>
      <ul>
        <li v-for="breach in grade.breaches" :key="breach">{{ breach }}</li>
      </ul>
    </div>

    <div v-if="grade.similar.length > 0">
      <h3>Similar code</h3>
      <ul>
        <li v-for="{ file, similarity } in grade.similar" :key="file">
          {{ percent(similarity) }} like
          <a v-if="isGraded(file)" href="#" @click.prevent="store.selectedFile = file">{{ file }}</a>
          <template v-else>{{ file }}</template>
        </li>
      </ul>
      <p class="muted">
        Names, comments and the choice of registers are ignored. Read both before you judge.
      </p>
    </div>

    <!-- Last, as thirty findings would push the rest out of sight. -->
    <ul v-if="grade.status !== 'unreadable' && problems.length > 0" class="findings" aria-label="Findings">
      <ProblemItem v-for="(problem, index) in problems" :key="index" :problem />
    </ul>
  </section>
</template>

<style scoped>
.details {
  gap: var(--space-3);
  padding: var(--space-4);
  overflow-y: auto;
  overflow-wrap: anywhere;
}

img {
  box-sizing: border-box;
  width: 100%;
  /* The outer wall is black, and must stand out in a dark theme too. */
  border: var(--space-1) solid white;
  image-rendering: pixelated;
}

.open {
  align-self: start;
}

ul {
  margin: var(--space-1) 0;
  padding-left: var(--space-4);
}

.findings {
  margin: 0 calc(-1 * var(--space-4));
  padding: 0;
  border-top: 1px solid var(--border);
}
</style>
