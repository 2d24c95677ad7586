<!-- The verdict of a program's checkoff on the run that the Lab shows. -->
<script setup lang="ts">
import { CircleCheck, CircleDashed, CircleX, Play } from '@lucide/vue';
import { computed } from 'vue';
import PlaceLink from '../../pane-kit/PlaceLink.vue';
import { useMachineStore } from '../../stores/machine';
import { useProjectStore } from '../../stores/project';
import { runCommand } from '../../ui/commands';

defineProps<{ name: string }>();

const machine = useMachineStore();
const project = useProjectStore();

/** Midway through a run, only a pass is a verdict. While the text has errors, the run is that of an older one. */
const result = computed(() => {
  if (project.firstError) return null;
  const { checkoff, status, step } = machine.frame;
  return status === 'halted' || status === 'faulted' || (checkoff?.passed && step > 0) ? checkoff : null;
});
</script>

<template>
  <section class="checkoff" aria-label="Checkoff">
    <div class="row">
      <CircleDashed v-if="!result" class="muted" aria-hidden="true" />
      <CircleCheck v-else-if="result.passed" class="right" aria-hidden="true" />
      <CircleX v-else class="wrong" aria-hidden="true" />
      <h3 class="spacer">
        Checkoff “{{ name }}”{{ result && (result.passed ? ': passed' : ': not passed') }}
      </h3>
      <PlaceLink v-if="result" :place="result.place" />
      <button
        v-else-if="!machine.isMoving && !project.firstError"
        class="small"
        @click="runCommand('run.run')"
      >
        <Play aria-hidden="true" />Run to the end
      </button>
    </div>
    <p v-if="result">{{ result.message }}</p>
    <p v-else class="muted">It is judged when the program ends. No server is contacted.</p>
    <p v-if="result?.remedy" class="muted">{{ result.remedy }}</p>
  </section>
</template>

<style scoped>
.checkoff {
  display: grid;
  align-content: start;
  gap: var(--space-1);
  padding: var(--space-2) var(--space-3);
  overflow-wrap: anywhere;
}
</style>
