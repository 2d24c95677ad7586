<!-- Stands in for a pane that has no program to show. -->
<script setup lang="ts">
import EmptyState from '../ui/EmptyState.vue';
</script>

<template>
  <EmptyState title="Nothing to run yet">Fix the errors that the Problems pane lists.</EmptyState>
</template>
