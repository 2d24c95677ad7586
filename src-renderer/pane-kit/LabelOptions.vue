<!-- The program's labels, as suggestions for the fields whose `list` is this element's id. -->
<script setup lang="ts">
import { useMachineStore } from '../stores/machine';

const MOST_SUGGESTIONS = 1000;

const machine = useMachineStore();
</script>

<template>
  <datalist>
    <option
      v-for="{ name } in machine.program?.labels.slice(0, MOST_SUGGESTIONS)"
      :key="name"
      :value="name"
    />
  </datalist>
</template>
