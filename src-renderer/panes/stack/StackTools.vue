<script setup lang="ts">
import ChoiceSwitch from '../../pane-kit/ChoiceSwitch.vue';
import { useCallsOnly } from './calls-only';

const callsOnly = useCallsOnly();
</script>

<template>
  <ChoiceSwitch
    label="Detail"
    :titles="{ slots: 'Slots', calls: 'Calls' }"
    :model-value="callsOnly ? 'calls' : 'slots'"
    @update:model-value="callsOnly = $event === 'calls'"
  />
</template>
