<script setup lang="ts">
import { CircleX, TriangleAlert, Wrench } from '@lucide/vue';
import PlaceLink from './PlaceLink.vue';
import { useProjectStore } from '../stores/project';
import { describePlace, useProblemsStore, type Problem } from '../stores/problems';

const { problem } = defineProps<{ problem: Problem }>();
const problems = useProblemsStore();
const project = useProjectStore();

async function visit(): Promise<void> {
  const { file, line, column, endColumn, replay } = problem;
  await replay?.run();
  await project.reveal({ file, line, column, endColumn });
}
</script>

<template>
  <li class="item">
    <component
      :is="problem.severity === 'error' ? CircleX : TriangleAlert"
      :class="problem.severity"
      role="img"
      :aria-label="problem.severity"
    />
    <div class="text">
      <button class="heading" :title="problem.code" @click="visit">
        {{ problem.message }}
        <span class="muted place">
          {{ describePlace(problem) }}
          <span v-if="problem.replay" class="replay">{{ problem.replay.title }}</span>
        </span>
      </button>
      <slot />
      <p class="muted">
        {{ problem.remedy }}
        <button v-if="problem.fix" class="small fix" @click="problems.requestFix(problem.fix)">
          <Wrench aria-hidden="true" />{{ problem.fix.title }}
        </button>
      </p>
      <p v-for="({ message, place }, index) in problem.notes" :key="index" class="muted">
        {{ message }} <PlaceLink v-if="place" :place />
      </p>
    </div>
  </li>
</template>

<style scoped>
.item {
  display: flex;
  gap: var(--space-2);
  padding: 0.375rem var(--space-3);
  border-bottom: 1px solid var(--border);
}

.item:hover {
  background: var(--surface-sunken);
}

.item > .lucide {
  margin-top: 0.125rem;
}

.error {
  color: var(--error);
}

.warning {
  color: var(--warning);
}

.text {
  flex: 1;
  min-width: 0;
  font-size: var(--text-sm);
  overflow-wrap: anywhere;
}

.heading,
.heading:hover {
  display: block;
  width: 100%;
  min-height: 0;
  padding: 0;
  border: none;
  background: none;
  font-size: var(--text-md);
  text-align: left;
  white-space: normal;
  outline-offset: 1px;
}

.place {
  font-size: var(--text-sm);
  font-weight: 400;
}

.replay {
  display: inline-block;
  text-underline-offset: 0.125em;
}

.replay,
.heading:hover .place {
  color: var(--accent);
  text-decoration: underline;
}

.fix {
  max-width: 100%;
  margin-left: var(--space-1);
  color: var(--text);
  vertical-align: middle;
}

.fix .lucide {
  width: 0.75rem;
  height: 0.75rem;
}
</style>
