<script setup lang="ts">
import { MASK_MODES, maskMode } from './mode';
</script>

<template>
  <div class="segmented" role="group" aria-label="Mode">
    <button
      v-for="(title, mode) in MASK_MODES"
      :key="mode"
      class="small"
      :aria-pressed="maskMode === mode"
      @click="maskMode = mode"
    >
      {{ title }}
    </button>
  </div>
</template>
