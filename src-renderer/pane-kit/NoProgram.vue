<!-- Stands in for a pane that has no program to show, or needs a maze and has none. -->
<script setup lang="ts">
import EmptyState from '../ui/EmptyState.vue';
import { useMachineStore } from '../stores/machine';

const machine = useMachineStore();
</script>

<template>
  <EmptyState v-if="machine.isLoaded" title="This program is no maze">
    This pane follows a program that has the labels <code>maze__</code> and <code>visited__</code>.
  </EmptyState>
  <EmptyState v-else title="Nothing to run yet">Fix the errors that the Problems pane lists.</EmptyState>
</template>
