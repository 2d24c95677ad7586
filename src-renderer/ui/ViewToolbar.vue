<!-- Puts its content in the top bar while the enclosing view is showing. -->
<script setup lang="ts">
import { useViewIsActive } from './views';

const isActive = useViewIsActive();
</script>

<template>
  <Teleport v-if="isActive" defer to="#view-toolbar"><slot /></Teleport>
</template>
