<!-- Says why the machine stands still, and offers what can be done with the selection. -->
<script setup lang="ts">
import {
  ArrowRight,
  CircleCheck,
  CircleDot,
  Eye,
  Info,
  Keyboard,
  OctagonX,
  TriangleAlert,
} from '@lucide/vue';
import { computed } from 'vue';
import { shortcutOf } from '../../ui/commands';
import { useMachineStore } from '../../stores/machine';
import { useProjectStore } from '../../stores/project';
import { useVerdictStore } from '../../stores/verdict';
import PlaceLink from '../../pane-kit/PlaceLink.vue';
import SubjectBar from '../../pane-kit/subjects/SubjectBar.vue';
import SimulatorButton from './SimulatorButton.vue';

const ICONS = {
  halt: CircleCheck,
  fault: OctagonX,
  check: TriangleAlert,
  breakpoint: CircleDot,
  watchpoint: Eye,
  input: Keyboard,
  info: Info,
};

const machine = useMachineStore();
const project = useProjectStore();
const verdict = useVerdictStore();
const frame = computed(() => machine.readableFrame);

const error = computed(() => project.firstError);
const notice = computed(() => (error.value ? null : frame.value.stop));
/** The Problems pane has the notes of a check, which would crowd the bar. */
const notes = computed(() => (notice.value?.kind === 'check' ? [] : notice.value?.notes));
</script>

<template>
  <div class="status-bar" :class="notice?.kind">
    <div class="notice" role="status" aria-label="Why the machine stopped">
      <template v-if="notice">
        <component :is="ICONS[notice.kind]" class="icon" aria-hidden="true" />
        <p>
          <strong>{{ notice.message }}</strong>
          <PlaceLink v-if="notice.place" :place="notice.place" />
          <span v-if="notice.remedy">{{ notice.remedy }}</span>
          <template v-for="(note, index) in notes" :key="index">
            <span>{{ note.message }}</span>
            <PlaceLink v-if="note.place" :place="note.place" />
          </template>
        </p>
      </template>
    </div>
    <!-- One line at most, so that the panes stand still while the user types. -->
    <div v-if="error" class="notice errors">
      <OctagonX class="icon" aria-hidden="true" />
      <p class="truncate"><strong>Can’t run yet.</strong>{{ error.message }}</p>
      <PlaceLink :place="error" />
    </div>
    <div v-else-if="!notice && machine.isLoaded" class="notice">
      <ArrowRight class="icon" aria-hidden="true" />
      <p v-if="machine.isMoving" class="muted">Pause ({{ shortcutOf('run.pause') }}) to look around.</p>
      <p v-else>
        <span class="muted">Next</span>
        <code>{{ frame.instruction }}</code>
        <PlaceLink v-if="frame.place" :place="frame.place" />
        <span v-if="frame.lastStep === 0" class="muted"
          >Press Run ({{ shortcutOf('run.run') }}) to start.</span
        >
        <span v-else-if="verdict.replayed" class="muted">
          This is the checker’s run. A register that holds 5AFE00… has not been set.
        </span>
      </p>
    </div>
    <span class="spacer" />
    <SubjectBar />
    <SimulatorButton />
  </div>
</template>

<style scoped>
.status-bar {
  display: flex;
  flex: none;
  align-items: center;
  min-height: 1.75rem;
  padding-left: var(--space-3);
  border-top: 1px solid var(--border);
  font-size: var(--text-sm);
}

.notice {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-width: 0;
}

p {
  padding-block: 0.125rem;
  overflow-wrap: anywhere;
}

p > * {
  margin-right: var(--space-2);
}

strong {
  font-weight: 600;
}

.icon {
  color: var(--tone, var(--text-muted));
}

.errors {
  --tone: var(--error);
}

.halt {
  --tone: var(--success);
}

.fault {
  --tone: var(--error);
  background: var(--error-soft);
}

.check,
.input {
  --tone: var(--warning);
  background: var(--warning-soft);
}

.breakpoint,
.watchpoint {
  --tone: var(--accent);
  background: var(--accent-soft);
}

.fault,
.check {
  border-top-color: var(--tone);
}
</style>
