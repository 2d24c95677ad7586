<script setup lang="ts">
import ChoiceSwitch from '../../pane-kit/ChoiceSwitch.vue';
import { MASK_MODES, maskMode } from './mode';
</script>

<template>
  <ChoiceSwitch v-model="maskMode" label="Mode" :titles="MASK_MODES" />
</template>
