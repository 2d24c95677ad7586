<!-- The live verdict in a word or two. It leads to the Check pane. -->
<script setup lang="ts">
import { CircleCheck, CircleDashed, CircleX } from '@lucide/vue';
import { computed } from 'vue';
import { headlineOf } from '../../../src-main/checking/wording';
import { extension } from '../../pane-kit/extension';
import { runCommand } from '../../ui/commands';
import { useVerdictStore } from '../../stores/verdict';

const store = useVerdictStore();

const look = computed(() => {
  const { state, verdict } = store;
  if (state !== 'done' || !verdict) {
    const text = state === 'broken' ? 'No verdict' : 'Checking';
    return { icon: CircleDashed, tone: 'muted', text, title: text };
  }
  const [icon, tone] = verdict.passed ? [CircleCheck, 'success'] : [CircleX, 'error'];
  const points = verdict.metrics ? `${verdict.points} / ${verdict.maxPoints}` : 'Has errors';
  return {
    icon,
    tone,
    text: extension.value?.labelOf(verdict) ?? points,
    title: headlineOf(verdict),
  };
});
</script>

<template>
  <button
    v-if="store.state !== 'none'"
    type="button"
    class="badge"
    :class="look.tone"
    :aria-label="`Verdict: ${look.text}`"
    :title="look.title"
    @click="runCommand('check.show')"
  >
    <component :is="look.icon" aria-hidden="true" />{{ look.text }}
  </button>
</template>

<style scoped>
/* One width for every verdict, so that the toolbar stands still while the student types. */
.badge {
  width: 6.75rem;
  min-height: 0;
  padding-inline: 0;
  border: none;
}

.lucide {
  width: 0.875rem;
  height: 0.875rem;
}
</style>
