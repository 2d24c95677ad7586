<script setup lang="ts">
import type { Finding } from '../../../src-main/protocol/grading';
import ProblemItem from '../../pane-kit/ProblemItem.vue';
import { problemOf } from '../../stores/problems';
import FailedRun from './FailedRun.vue';

defineProps<{ findings: Finding[] }>();
</script>

<template>
  <ul v-if="findings.length > 0" class="plain-list" aria-label="Findings">
    <ProblemItem v-for="(finding, index) in findings" :key="index" :problem="problemOf(finding)">
      <FailedRun :finding />
    </ProblemItem>
  </ul>
</template>
