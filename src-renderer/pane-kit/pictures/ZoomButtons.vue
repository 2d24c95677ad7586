<script setup lang="ts">
import { Scan, ZoomIn, ZoomOut } from '@lucide/vue';
import IconButton from '../../ui/IconButton.vue';
import { ZOOM_STEP, type PanZoom } from '../../ui/pixi/pan-zoom';

defineProps<{ panZoom: PanZoom }>();
</script>

<template>
  <IconButton
    class="small"
    :icon="ZoomOut"
    label="Zoom out"
    shortcut="-"
    @click="panZoom.zoomBy(1 / ZOOM_STEP)"
  />
  <IconButton class="small" :icon="ZoomIn" label="Zoom in" shortcut="+" @click="panZoom.zoomBy(ZOOM_STEP)" />
  <IconButton
    class="small"
    :icon="Scan"
    label="Fit"
    shortcut="0"
    :disabled="panZoom.isFitted.value"
    @click="panZoom.fit"
  />
</template>
