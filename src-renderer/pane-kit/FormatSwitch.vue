<script setup lang="ts">
import ChoiceSwitch from './ChoiceSwitch.vue';
import { useNumberFormat } from './number-format';

const format = useNumberFormat();
</script>

<template>
  <ChoiceSwitch v-model="format" label="Number format" :titles="{ hex: 'Hex', dec: 'Dec', bin: 'Bin' }" />
</template>
