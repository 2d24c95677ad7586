<script setup lang="ts">
import { X } from '@lucide/vue';
import PlaceLink from '../../pane-kit/PlaceLink.vue';
import IconButton from '../../ui/IconButton.vue';
import { useBreakpointsStore, type UserBreakpoint } from '../../stores/breakpoints';

const store = useBreakpointsStore();

function setCondition(breakpoint: UserBreakpoint, event: Event): void {
  store.set({ ...breakpoint, condition: (event.target as HTMLInputElement).value.trim() || undefined });
}
</script>

<template>
  <p v-if="store.breakpoints.length === 0" class="muted">
    Click to the left of a line in the source to pause there.
  </p>
  <div v-for="breakpoint in store.breakpoints" :key="`${breakpoint.file}:${breakpoint.line}`">
    <div class="row">
      <input
        type="checkbox"
        :aria-label="`Pause at line ${breakpoint.line} of ${breakpoint.file}`"
        :checked="!breakpoint.disabled"
        @change="store.set({ ...breakpoint, disabled: !breakpoint.disabled })"
      />
      <PlaceLink :place="breakpoint" />
      <input
        class="small mono spacer"
        :aria-label="`Condition at line ${breakpoint.line}`"
        :aria-invalid="Boolean(store.statusOf(breakpoint)?.problem)"
        placeholder="Only if, as in R1 == 5"
        maxlength="500"
        spellcheck="false"
        :value="breakpoint.condition"
        @change="setCondition(breakpoint, $event)"
      />
      <IconButton
        class="small"
        :icon="X"
        :label="`Remove the breakpoint at line ${breakpoint.line}`"
        @click="store.remove(breakpoint.file, breakpoint.line)"
      />
    </div>
    <p class="problem" role="status">{{ store.statusOf(breakpoint)?.problem }}</p>
  </div>
</template>
