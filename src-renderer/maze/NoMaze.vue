<!-- Stands in for a pane that needs a maze and has none. -->
<script setup lang="ts">
import NoProgram from '../pane-kit/NoProgram.vue';
import { useMachineStore } from '../stores/machine';
import EmptyState from '../ui/EmptyState.vue';

const machine = useMachineStore();
</script>

<template>
  <EmptyState v-if="machine.isLoaded" title="This program is no maze">
    This pane follows a program that has the labels <code>maze__</code> and <code>visited__</code>.
  </EmptyState>
  <NoProgram v-else />
</template>
