<script setup lang="ts">
import { NUMBER_FORMATS, useNumberFormat } from './number-format';

const format = useNumberFormat();
</script>

<template>
  <div class="segmented" role="group" aria-label="Number format">
    <button
      v-for="(title, name) in NUMBER_FORMATS"
      :key="name"
      class="small"
      :title
      :aria-pressed="format === name"
      @click="format = name"
    >
      {{ name }}
    </button>
  </div>
</template>

<style scoped>
button {
  text-transform: capitalize;
}
</style>
