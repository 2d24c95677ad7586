<script setup lang="ts">
import { ChevronDown, Pause, Play, RotateCcw, StepBack, StepForward } from '@lucide/vue';
import { computed } from 'vue';
import { useVerdictStore } from '../../../stores/verdict';
import VerdictBadge from '../../../panes/check/VerdictBadge.vue';
import { extension } from '../../../pane-kit/extension';
import CommandButton from './CommandButton.vue';
import CommandMenu from '../../../pane-kit/CommandMenu.vue';
import MachineStatus from './MachineStatus.vue';
import SeedControl from './SeedControl.vue';
import SpeedControl from './SpeedControl.vue';

const verdict = useVerdictStore();
/** A verdict is about the text, and would seem to be about a picture that the user or a walkthrough has spoilt. */
const isContradicted = computed(
  () => verdict.state === 'done' && verdict.verdict?.passed && extension.value?.showsFault(),
);
</script>

<template>
  <div class="toolbar" role="group" aria-label="Machine controls">
    <div class="buttons">
      <CommandButton class="primary" command="run.run" :icon="Play" label="Run" />
      <CommandButton class="quiet minor" command="run.pause" :icon="Pause" label="Pause" />
      <CommandButton class="quiet" command="step.instruction" :icon="StepForward" label="Step" />
      <CommandMenu :ids="['step.instruction', 'step.line', 'step.over', 'step.out', 'step.event']">
        <button class="quiet more" aria-label="More ways forward"><ChevronDown aria-hidden="true" /></button>
      </CommandMenu>
      <CommandButton
        v-if="extension"
        class="quiet"
        command="step.event"
        :icon="extension.event.icon"
        :label="`Next ${extension.event.name}`"
      />
      <CommandButton class="quiet" command="back.instruction" :icon="StepBack" label="Back" />
      <CommandMenu :ids="['back.instruction', 'back.line', 'back.event', 'back.breakpoint']">
        <button class="quiet more" aria-label="More ways to rewind">
          <ChevronDown aria-hidden="true" />
        </button>
      </CommandMenu>
      <CommandButton class="quiet minor" command="run.reset" :icon="RotateCcw" label="Reset" />
    </div>
    <SpeedControl />
    <SeedControl />
    <span class="spacer" />
    <MachineStatus />
    <span
      v-if="isContradicted"
      class="badge warning edited"
      title="The solution passes its check, but this run’s memory was changed: see the memory view."
      >Edited run</span
    >
    <VerdictBadge v-else />
  </div>
</template>

<style scoped>
.toolbar {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 var(--space-2);
  container-type: inline-size;
}

.buttons {
  display: flex;
  gap: 1px;
}

.buttons > :deep(.quiet) {
  gap: var(--space-1);
  padding-inline: 0.375rem;
}

.buttons > :deep(.more) {
  margin-left: -0.125rem;
  padding: 0;
  color: var(--text-muted);
}

.edited {
  justify-content: center;
  width: 6.75rem;
}

.spacer {
  margin-left: calc(-1 * var(--space-2));
}

@container (width < 59rem) {
  .minor :deep(.button-label) {
    display: none;
  }
}

@container (width < 54rem) {
  .quiet :deep(.button-label) {
    display: none;
  }
}

@container (width < 47rem) {
  .toolbar > * {
    margin-right: -0.3125rem;
  }

  .toolbar > .speed {
    flex-basis: 5.25rem;
  }

  .speed > :deep(.lucide) {
    display: none;
  }
}
</style>
