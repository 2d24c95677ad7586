<!-- Which assignment the class is graded by: a shipped one, or a lecturer's folder. -->
<script setup lang="ts">
import { computedAsync } from '@vueuse/core';
import { basename } from 'pathe';
import { api } from '../../api/api';
import { choosePath } from '../../ui/dialogs';
import { useClassStore } from './class-store';

const OTHER = '';
const store = useClassStore();
const shipped = computedAsync(() => api.workspace.shippedAssignments(), []);

async function choose({ target }: Event): Promise<void> {
  const select = target as HTMLSelectElement;
  const { value } = select;
  select.value = store.assignment;
  const chosen =
    value === OTHER ? await choosePath({ kind: 'folder', title: "Choose the assignment's folder" }) : value;
  if (!chosen) return;
  store.assignment = chosen;
  await store.gradeAgain();
}
</script>

<template>
  <select :value="store.assignment" aria-label="Assignment" :title="store.assignment" @change="choose">
    <option v-for="{ name, title } in shipped" :key="name" :value="name">{{ title }}</option>
    <option v-if="!shipped.some(({ name }) => name === store.assignment)" :value="store.assignment">
      {{ basename(store.assignment) }}
    </option>
    <option :value="OTHER">A lecturer's folder…</option>
  </select>
</template>

<style scoped>
select {
  max-width: 12rem;
}
</style>
