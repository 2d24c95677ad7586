<!-- Builds the ZIP to hand in, from the project as it is saved. -->
<script setup lang="ts">
import { FileArchive, TriangleAlert } from '@lucide/vue';
import { computedAsync } from '@vueuse/core';
import { computed, ref } from 'vue';
import type { Student } from '../../../src-main/protocol/grading';
import { api, Refused } from '../../api/api';
import { confirm, ModalDialog } from '../../ui/dialogs';
import { notify } from '../../ui/notices';
import { useSetting } from '../../stores/settings';
import { useVerdictStore } from '../../stores/verdict';

const emit = defineEmits<{ close: [] }>();
const verdict = useVerdictStore();

const team = [1, 2].map((place) => ({
  id: useSetting(`pack.student${place}.id`, ''),
  name: useSetting(`pack.student${place}.name`, ''),
}));
const students = computed((): Student[] => team.map(({ id, name }) => ({ id: id.value, name: name.value })));
const isFilledIn = computed(() => students.value.every(({ id, name }) => id && name));

const naming = computedAsync(async () =>
  isFilledIn.value ? api.grading.archiveName(students.value) : undefined,
);
/** Why the ZIP can't be written, as far as that is not about the names. */
const obstacle = ref<string | null>(null);
const files = ref<string[]>([]);
const isPacking = ref(false);

/** A refusal is shown here, as a notice would lie behind the dialog. */
async function attempt(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    obstacle.value = error.message;
  }
}

void attempt(async () => {
  ({ files: files.value, reportBreach: obstacle.value } = await api.grading.packingList());
});

const warning = computed(() => {
  if (verdict.verdict?.passed === false)
    return 'The solution fails the check. You can hand it in all the same.';
  return verdict.findings.find(({ code }) => code === 'extra-file')?.message;
});

async function pack(): Promise<void> {
  isPacking.value = true;
  await attempt(async () => {
    const { path, passed, loss } = await api.grading.pack({ team: students.value });
    if (loss) {
      const message =
        loss === 'passing'
          ? 'The solution in it passes the check, and this one fails.'
          : 'Beta Lab did not write it, or it has been changed since.';
      if (!(await confirm({ title: 'Replace the ZIP that is there?', message, action: 'Replace' }))) return;
      await api.grading.pack({ team: students.value, force: true });
    }
    if (passed) notify(`Wrote ${path}. The solution in it passes the check.`);
    else notify(`Wrote ${path}, but the solution in it fails the check.`, 'warning');
    emit('close');
  }).finally(() => (isPacking.value = false));
}
</script>

<template>
  <ModalDialog title="Pack the ZIP to hand in" width="30rem" @close="emit('close')" @submit="pack">
    <div v-for="({ id, name }, index) in team" :key="index" class="row student">
      <label class="column">
        Student {{ index + 1 }}: number
        <input v-model="id.value" placeholder="s123456" maxlength="100" spellcheck="false" required />
      </label>
      <label class="column spacer">
        Student {{ index + 1 }}: family name
        <input v-model="name.value" maxlength="200" spellcheck="false" required />
      </label>
    </div>

    <div class="archive" role="status">
      <p v-if="naming && 'problem' in naming" class="problem">{{ naming.problem }}</p>
      <p v-else class="row">
        <FileArchive aria-hidden="true" />
        <span class="mono" :class="{ muted: !naming }">{{
          naming?.name ?? 'sXXXXXX_NAME1_sYYYYYY_NAME2.zip'
        }}</span>
      </p>
      <p v-if="files.length > 0" class="muted">
        It holds {{ files.join(' and ') }}, and goes into the project's folder.
        <template v-if="files.length === 1">To add a report, put report.pdf there first.</template>
      </p>
    </div>

    <p v-if="obstacle" class="problem" role="alert">{{ obstacle }}</p>
    <p v-if="warning" class="row caution"><TriangleAlert aria-hidden="true" />{{ warning }}</p>

    <template #actions>
      <button type="button" @click="emit('close')">Cancel</button>
      <button class="primary" :disabled="isPacking || !naming || 'problem' in naming">Write the ZIP</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
label {
  gap: var(--space-1);
}

.student > label:first-child {
  width: 9rem;
}

.archive {
  margin-top: var(--space-2);
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  background: var(--surface-sunken);
  overflow-wrap: anywhere;
}

.caution {
  color: var(--warning);
}
</style>
