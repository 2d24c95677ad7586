<script setup lang="ts">
import { STATUS_TITLES } from '../../../src-main/classroom/wording';
import type { Grade } from '../../../src-main/protocol/classroom';

defineProps<{ status: Grade['status'] }>();

const TONES = { passed: 'success', failed: 'error', unreadable: 'warning', 'checker-failed': 'warning' };
</script>

<template>
  <span class="badge" :class="TONES[status]">{{ STATUS_TITLES[status] }}</span>
</template>
