<script setup lang="ts">
import { CircleAlert, Info, TriangleAlert, X } from '@lucide/vue';
import IconButton from '../ui/IconButton.vue';
import { dismiss, notices } from '../ui/notices';
import type { ShownNotice } from '../ui/notices';

const ICONS = { info: Info, warning: TriangleAlert, error: CircleAlert };

function act(notice: ShownNotice): unknown {
  dismiss(notice);
  return notice.action?.run();
}
</script>

<template>
  <aside class="notices column" aria-label="Notices" aria-live="polite">
    <div
      v-for="notice in notices"
      :key="notice.message"
      class="notice row"
      :class="notice.kind"
      :role="notice.kind === 'error' ? 'alert' : undefined"
    >
      <component :is="ICONS[notice.kind]" class="icon" aria-hidden="true" />
      <p class="spacer">{{ notice.message }}</p>
      <button v-if="notice.action" class="small" @click="act(notice)">{{ notice.action.title }}</button>
      <IconButton class="small" :icon="X" label="Dismiss" @click="dismiss(notice)" />
    </div>
  </aside>
</template>

<style scoped>
.notices {
  position: fixed;
  z-index: 1100;
  right: var(--space-4);
  bottom: 4rem;
  width: min(26rem, 90vw);
}

.notice {
  --tone: var(--accent);
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
  border: 1px solid var(--border);
  border-left: 3px solid var(--tone);
  border-radius: var(--radius);
  background: var(--surface-raised);
  box-shadow: var(--shadow);
  overflow-wrap: anywhere;
}

.warning {
  --tone: var(--warning);
}

.error {
  --tone: var(--error);
}

.icon {
  color: var(--tone);
}
</style>
