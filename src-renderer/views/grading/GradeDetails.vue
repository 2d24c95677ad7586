<!-- One team: who they are, their marks, and all that was found. -->
<script setup lang="ts">
import { Bug, CircleX, Columns2, Pencil, TriangleAlert } from '@lucide/vue';
import { headlineOf } from '../../../src-main/checking/wording';
import { describeStudents, percent } from '../../../src-main/classroom/wording';
import type { Grade, GradedClass, GradedFinding } from '../../../src-main/protocol/classroom';
import { api } from '../../api/api';
import MetricList from '../../panes/check/MetricList.vue';
import { describePlace, replayTitleOf } from '../../stores/problems';
import { openDialog } from '../../ui/dialogs';
import IconButton from '../../ui/IconButton.vue';
import { useClassStore } from './class-store';
import { titleOf } from './columns';
import CompareDialog from './CompareDialog.vue';
import MarksForm from './MarksForm.vue';
import StatusBadge from './StatusBadge.vue';
import StudentsDialog from './StudentsDialog.vue';

const { grade, graded } = defineProps<{ grade: Grade; graded: GradedClass }>();
defineEmits<{ reveal: [finding: GradedFinding] }>();
const store = useClassStore();

async function settleStudents(): Promise<void> {
  const { file } = grade;
  const students = await openDialog<Grade['students']>(StudentsDialog, { grade });
  if (students) await store.regroup(file, api.classroom.setStudents({ file, students }));
}

function nameOf(file: string): string {
  const team = graded.results.submissions.find((candidate) => candidate.file === file);
  return team ? titleOf(team) : file;
}

function count(upload: string): Promise<void> {
  return store.regroup(upload, api.classroom.chooseUpload({ file: grade.file, upload }));
}

async function compare({ file: other, similarity }: Grade['similar'][number]): Promise<void> {
  const pair = await api.classroom.compare({ file: grade.file, other });
  await openDialog(CompareDialog, { title: `${percent(similarity)} alike`, pair, dialect: graded.dialect });
}
</script>

<template>
  <section class="details column" aria-label="Selected submission" tabindex="0">
    <header>
      <div class="row">
        <h2 class="spacer">{{ describeStudents(grade) || 'Unknown students' }}</h2>
        <IconButton :icon="Pencil" label="Say who the students are…" @click="settleStudents" />
      </div>
      <p class="muted">{{ grade.file }}</p>
      <p v-for="doubt in grade.unclear" :key="doubt" class="warning">Unclear: {{ doubt }}</p>
    </header>

    <!-- Other students may have other marks. -->
    <MarksForm :key="describeStudents(grade)" :grade :assignment="graded.results.assignment" />

    <div class="row">
      <StatusBadge :status="grade.status" />
      <span class="spacer">{{
        grade.status === 'unreadable' ? grade.findings[0].message : headlineOf(grade)
      }}</span>
      <IconButton
        v-if="grade.status !== 'unreadable'"
        :icon="Bug"
        label="Open in the debugger"
        @click="store.open(grade.file)"
      />
    </div>

    <div v-if="grade.uploads.length > 1">
      <h3>Other uploads</h3>
      <template v-for="{ file } in grade.uploads" :key="file">
        <p v-if="file !== grade.file" class="row">
          <span class="spacer muted">{{ file }}</span>
          <button class="small" @click="count(file)">Count this one</button>
        </p>
      </template>
    </div>

    <div v-if="grade.breaches.length > 0">
      <h3>Breaches of the rules</h3>
      <p v-for="breach in grade.breaches" :key="breach">{{ breach }}</p>
    </div>

    <div v-if="grade.similar.length > 0">
      <h3>Similar code</h3>
      <p v-for="other in grade.similar" :key="other.file" class="row">
        <span class="spacer">{{ percent(other.similarity) }} like {{ nameOf(other.file) }}</span>
        <button class="small" @click="compare(other)"><Columns2 aria-hidden="true" />Compare</button>
      </p>
    </div>

    <template v-if="grade.status === 'passed' || grade.status === 'failed'">
      <ul v-if="grade.findings.length > 0" class="plain-list" aria-label="Findings">
        <li v-for="finding in grade.findings" :key="finding.index" class="finding">
          <component
            :is="finding.severity === 'error' ? CircleX : TriangleAlert"
            :class="finding.severity"
            role="img"
            :aria-label="finding.severity"
          />
          <div>
            <p>{{ finding.message }} <span v-if="finding.hidden" class="badge">hidden test</span></p>
            <p v-for="line in finding.input" :key="line" class="muted">{{ line }}</p>
            <p v-if="finding.expected !== undefined" class="muted">
              Expected {{ finding.expected }}, got {{ finding.actual }}
            </p>
            <p v-for="({ message }, index) in finding.notes" :key="index" class="muted">{{ message }}</p>
            <p>
              <a href="#" @click.prevent="$emit('reveal', finding)">{{ describePlace(finding) }}</a>
              <code class="source-line">{{ finding.sourceLine }}</code>
            </p>
            <button
              v-if="finding.replay !== null"
              class="small"
              @click="store.open(grade.file, finding.index)"
            >
              {{ replayTitleOf(finding) }}
            </button>
          </div>
        </li>
      </ul>

      <ul class="plain-list" aria-label="Tests">
        <li v-for="({ name, passed, points, maxPoints }, index) in grade.tests" :key="index" class="row">
          <span class="spacer" :class="{ error: !passed }">{{ passed ? '✓' : '✗' }} {{ name }}</span>
          <span class="points">{{ points }} / {{ maxPoints }}</span>
        </li>
      </ul>
      <img v-if="grade.picture" :src="grade.picture" alt="What this solution draws" />
      <MetricList v-if="grade.metrics" :metrics="grade.metrics" />
    </template>
  </section>
</template>

<style scoped>
.details {
  gap: var(--space-3);
  padding: var(--space-3);
  overflow-y: auto;
  overflow-wrap: anywhere;
}

img {
  width: 100%;
  /* The outer wall is black, and must stand out in a dark theme too. */
  border: var(--space-1) solid white;
  image-rendering: pixelated;
}

.finding {
  display: flex;
  gap: var(--space-2);
  padding-block: var(--space-2);
  border-top: 1px solid var(--border);
}

.finding > .lucide {
  margin-top: 0.125rem;
}

.points {
  white-space: nowrap;
}

.error {
  color: var(--error);
}

.warning {
  color: var(--warning);
}

.source-line {
  margin-left: var(--space-2);
}
</style>
