<script setup lang="ts">
import type { Grade } from '../../../src-main/protocol/grading';

defineProps<{ status: Grade['status'] }>();

const LOOKS = {
  passed: { tone: 'success', text: 'Passed' },
  failed: { tone: 'error', text: 'Failed' },
  unreadable: { tone: 'warning', text: 'Unreadable' },
};
</script>

<template>
  <span class="badge" :class="LOOKS[status].tone">{{ LOOKS[status].text }}</span>
</template>
