<!-- A dungeon tile's art, by its character. -->
<script setup lang="ts">
import { ART, ART_PIXELS, coloursOf, INKS } from './scene/dungeon-art';

defineProps<{ tile: string }>();
</script>

<template>
  <svg :viewBox="`0 0 ${ART_PIXELS} ${ART_PIXELS}`" shape-rendering="crispEdges" aria-hidden="true">
    <rect
      v-for="(colour, index) in coloursOf(ART[tile].rows)"
      :key="index"
      :x="index % ART_PIXELS"
      :y="Math.floor(index / ART_PIXELS)"
      width="1"
      height="1"
      :fill="colour ?? INKS.F"
    />
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  width: 1.5rem;
  height: 1.5rem;
  border-radius: 0.1875rem;
}
</style>
