<script setup lang="ts">
import { useCallsOnly } from './calls-only';

const callsOnly = useCallsOnly();
</script>

<template>
  <div class="segmented" role="group" aria-label="Detail">
    <button
      class="small"
      title="Every word of the stack"
      :aria-pressed="!callsOnly"
      @click="callsOnly = false"
    >
      Slots
    </button>
    <button class="small" title="One row for each call" :aria-pressed="callsOnly" @click="callsOnly = true">
      Calls
    </button>
  </div>
</template>
