<script setup lang="ts">
import { Pause, Play, StepBack, StepForward, X } from '@lucide/vue';
import { computed } from 'vue';
import { grouped } from '../../../src-main/base/grouped';
import CommandButton from './CommandButton.vue';
import { MOST_SPEED, usePlayback } from './state/playback';

const playback = usePlayback();
const step = computed({ get: () => playback.step, set: (value) => playback.seek(value) });
const speedExponent = computed({
  get: () => Math.log10(playback.speed),
  set: (exponent) => (playback.speed = Math.round(Number((10 ** exponent).toPrecision(2)))),
});
</script>

<template>
  <div class="row" role="group" aria-label="Playback">
    <CommandButton id="tiles.back" :icon="StepBack" label="Previous step" />
    <CommandButton
      id="tiles.play"
      :icon="playback.isPlaying ? Pause : Play"
      :label="playback.isPlaying ? 'Pause' : 'Play'"
    />
    <CommandButton id="tiles.forward" :icon="StepForward" label="Next step" />
    <input v-model.number="step" class="spacer" type="range" :max="playback.stepCount" aria-label="Step" />
    <span class="figure" :style="{ width: `${2 * grouped(playback.stepCount).length + 4}ch` }">
      {{ grouped(playback.step) }} of {{ grouped(playback.stepCount) }}
    </span>
    <label class="row speed">
      <span class="muted">Speed</span>
      <input
        v-model.number="speedExponent"
        type="range"
        step="0.1"
        :max="Math.log10(MOST_SPEED)"
        :aria-valuetext="`${playback.speed} steps a second`"
      />
    </label>
    <span class="rate">{{ grouped(playback.speed) }} a second</span>
    <CommandButton id="tiles.leave" :icon="X" label="Stop watching" />
  </div>
</template>

<style scoped>
.figure {
  text-align: right;
  white-space: nowrap;
}

.speed {
  margin-left: var(--space-4);
}

.rate {
  width: 17ch;
  white-space: nowrap;
}
</style>
