<!-- A picture from the assignment's folder. One that is anywhere else is never fetched. -->
<script setup lang="ts">
import { computedAsync, useObjectUrl } from '@vueuse/core';
import { api } from '../../api/api';

const { source } = defineProps<{ source: string; description: string }>();

const image = computedAsync(async () => {
  const found = await api.grading.statementImage({ source });
  return found && new Blob([found.bytes.slice()], { type: found.type });
});
const url = useObjectUrl(image);
</script>

<template>
  <img v-if="url" :src="url" :alt="description" />
  <span v-else-if="image === null" class="muted"
    >[{{ description }}: {{ source }} is no picture in the assignment's folder]</span
  >
</template>

<style scoped>
/* Pictures are drawn for white paper. */
img {
  max-width: 100%;
  border-radius: var(--radius);
  background: white;
}
</style>
