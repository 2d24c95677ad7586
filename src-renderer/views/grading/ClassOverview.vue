<!-- The class at a glance: its marks, its tests, and the mistakes worth a slide. -->
<script setup lang="ts">
import { Bug } from '@lucide/vue';
import { computed } from 'vue';
import { counted } from '../../../src-main/base/counted';
import { overviewOf } from '../../../src-main/classroom/overview';
import { openMattersOf, percent, tallyOf } from '../../../src-main/classroom/wording';
import type { GradedClass } from '../../../src-main/protocol/classroom';
import { useClassStore } from './class-store';

const { graded } = defineProps<{ graded: GradedClass }>();
const store = useClassStore();
const overview = computed(() => overviewOf(graded.results));
const tallest = computed(() => Math.max(1, ...overview.value.spread));
</script>

<template>
  <div class="overview" tabindex="0">
    <header>
      <h2>{{ graded.results.assignment.title }}: {{ counted(graded.results.submissions.length, 'team') }}</h2>
      <p>{{ tallyOf(graded.results) }}</p>
      <p v-for="matter in openMattersOf(graded.results)" :key="matter" class="caution">{{ matter }}</p>
      <p class="muted">Your marks are kept in {{ graded.markingPath }}</p>
    </header>

    <section class="card column" aria-label="Spread of marks">
      <h3>Spread of marks</h3>
      <p v-if="overview.mean !== undefined && overview.median !== undefined" class="muted">
        Mean {{ percent(overview.mean) }}, median {{ percent(overview.median) }}
      </p>
      <ol class="spread">
        <li
          v-for="(count, index) in overview.spread"
          :key="index"
          :aria-label="`${10 * index} to ${10 * index + 10}%: ${count}`"
        >
          <span>{{ count || '' }}</span>
          <span class="bar" :style="{ height: `${(8 * count) / tallest}rem` }" />
          <span class="muted">{{ 10 * index }}%</span>
        </li>
      </ol>
    </section>

    <section class="card column" aria-label="Tests passed">
      <h3>Tests passed</h3>
      <div v-for="({ name, hidden, passed, checked }, index) in overview.tests" :key="index" class="row">
        <span class="spacer">{{ name }} <span v-if="hidden" class="badge">hidden</span></span>
        <progress :value="passed" :max="checked" :aria-label="name" />
        <span class="rate">{{ percent(passed / checked) }}</span>
      </div>
    </section>

    <section class="card column causes" aria-label="Commonest causes">
      <h3>Commonest causes</h3>
      <p v-if="overview.causes.length === 0" class="muted">No solution that could be checked has an error.</p>
      <div v-for="{ cause, teams, message, example } in overview.causes" :key="cause" class="row">
        <b class="teams">{{ counted(teams, 'team') }}</b>
        <span class="spacer"
          ><b>{{ cause }}</b> <span class="muted">{{ message }}</span></span
        >
        <button
          :aria-label="`Open an example of ${cause}`"
          @click="store.open(example.file, example.finding, true)"
        >
          <Bug aria-hidden="true" />Open an example
        </button>
      </div>
    </section>
  </div>
</template>

<style scoped>
.overview {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-content: start;
  gap: var(--space-3);
  padding: var(--space-4);
  overflow-y: auto;
}

header,
.causes {
  grid-column: 1 / -1;
}

.spread {
  display: flex;
  flex: 1;
  align-items: end;
  gap: var(--space-1);
  margin: 0;
  padding: 0;
}

.spread li {
  display: flex;
  flex: 1;
  flex-direction: column;
  text-align: center;
}

.spread .muted {
  border-top: 1px solid var(--border-strong);
  font-size: var(--text-sm);
  text-align: left;
}

.bar {
  border-radius: var(--radius) var(--radius) 0 0;
  background: var(--accent);
}

progress {
  flex: none;
  width: 10rem;
}

.rate,
.teams {
  flex: none;
  width: 4.5rem;
  text-align: right;
}

.rate {
  width: 2.5rem;
}
</style>
