<!-- Builds the ZIP to hand in, from the project's folder as it is now. -->
<script setup lang="ts">
import { FileArchive, TriangleAlert } from '@lucide/vue';
import { computedAsync } from '@vueuse/core';
import { basename } from 'pathe';
import { computed, shallowRef } from 'vue';
import { describePoints } from '../../../src-main/checking/wording';
import type { PackingList, Student } from '../../../src-main/protocol/grading';
import { api, refusalIn } from '../../api/api';
import { webHost } from '../../api/connection';
import { useProjectStore } from '../../stores/project';
import { useSetting } from '../../stores/settings';
import { useVerdictStore } from '../../stores/verdict';
import { ModalDialog } from '../../ui/dialogs';
import { download } from '../../ui/dialogs/web-files';
import { notify } from '../../ui/notices';

const LOSSES = {
  passing: 'The ZIP that is there passes the check, and this solution fails it.',
  changed: 'A file of that name is there, which Beta Lab did not write, or which has been changed since.',
};

const emit = defineEmits<{ close: [] }>();
const verdict = useVerdictStore();
const project = useProjectStore();
const listed = (names: string[], type: Intl.ListFormatType): string =>
  new Intl.ListFormat('en-GB', { type }).format(names);

const rules = computed(() => project.assignment);
const needsNames = computed(() => /name\d*(_|\.zip$)/i.test(rules.value?.archiveForm ?? ''));
const rows = computed(() => {
  const [fewest, most] = rules.value?.team ?? [1, 1];
  return Array.from({ length: most }, (_, index) => ({
    label: most > 1 ? `Student ${index + 1}` : 'Student',
    isOptional: index >= fewest,
    id: useSetting(`pack.student${index + 1}.id`, ''),
    name: useSetting(`pack.student${index + 1}.name`, ''),
  }));
});
/** Undefined while a student is only half filled in. */
const team = computed((): Student[] | undefined => {
  const students = rows.value
    .map(({ isOptional, id, name }) => ({
      isOptional,
      id: id.value,
      name: needsNames.value ? name.value : '',
    }))
    .filter(({ isOptional, id, name }) => !isOptional || id || name);
  const isFilledIn = students.every(({ id, name }) => id && (name || !needsNames.value));
  return isFilledIn ? students.map(({ id, name }) => ({ id, name })) : undefined;
});
const naming = computedAsync(async () => team.value && api.grading.archiveName(team.value));

/** A refusal is shown here, as a notice would lie behind the dialog. */
async function orRefusal<Result>(request: Promise<Result>): Promise<Result | { refusal: string }> {
  return request.catch((error) => ({ refusal: refusalIn(error) }));
}

// Every change in the folder brings a new list of the project's files.
const folder = computedAsync(
  async (): Promise<Partial<PackingList> & { refusal?: string }> =>
    project.files && orRefusal(api.grading.packingList()),
  {},
);

/** What came of the last try. It holds only for the team and the solution that it was made with. */
const attempt = shallowRef<{ key: string; loss?: keyof typeof LOSSES; refusal?: string }>();
const attemptKey = computed(() =>
  JSON.stringify([team.value, folder.value, project.files.map(({ text }) => text)]),
);
const failure = computed(() => (attempt.value?.key === attemptKey.value ? attempt.value : undefined));
const isPacking = shallowRef(false);

const obstacle = computed(() => folder.value.refusal ?? folder.value.reportBreach);
const canPack = computed(
  () => !isPacking.value && !obstacle.value && naming.value !== undefined && 'name' in naming.value,
);
const warnings = computed(() =>
  [
    verdict.verdict?.passed === false &&
      `The solution fails the check, with ${describePoints(verdict.verdict)}. You can hand it in all the same.`,
    verdict.findings.find(({ code }) => code === 'extra-file')?.message,
    folder.value.reportDoubt,
  ].filter(Boolean),
);

async function pack(force: boolean): Promise<void> {
  if (!team.value || !canPack.value) return;
  const key = attemptKey.value;
  isPacking.value = true;
  const result = await orRefusal(api.grading.pack({ team: team.value, force })).finally(
    () => (isPacking.value = false),
  );
  if ('refusal' in result || result.loss) return void (attempt.value = { key, ...result });
  if (webHost) await download(result.path);
  const outcome = webHost ? `${basename(result.path)} is in your downloads` : `Wrote ${result.path}`;
  if (result.passed) notify(`${outcome}. The solution in it passes the check.`);
  else notify(`${outcome}, but the solution in it fails the check.`, 'warning');
  emit('close');
}
</script>

<template>
  <ModalDialog title="Pack the ZIP to hand in" width="30rem" @close="emit('close')" @submit="pack(false)">
    <div v-for="{ label, isOptional, id, name } in rows" :key="label" class="row student">
      <label class="column">
        {{ label }}: number
        <input
          v-model="id.value"
          :placeholder="isOptional ? 'if there is one' : rules?.studentId?.replaceAll('#', '0')"
          maxlength="100"
          spellcheck="false"
          :required="!isOptional"
        />
      </label>
      <label v-if="needsNames" class="column spacer">
        {{ label }}: family name
        <input v-model="name.value" maxlength="200" spellcheck="false" :required="!isOptional" />
      </label>
    </div>

    <div class="archive" role="status">
      <p v-if="naming && 'problem' in naming" class="problem">{{ naming.problem }}</p>
      <p v-else class="row">
        <FileArchive aria-hidden="true" />
        <span class="mono" :class="{ muted: !naming }">{{ naming?.name ?? rules?.archiveForm }}</span>
      </p>
      <p v-if="folder.files" class="muted">
        It holds {{ listed(folder.files, 'conjunction') }}, and goes into the project's folder.
        <template v-if="folder.absent?.length"
          >To add {{ listed(folder.absent, 'disjunction') }}, put it there.</template
        >
      </p>
    </div>

    <p v-if="obstacle ?? failure?.refusal" class="problem" role="alert">{{ obstacle ?? failure?.refusal }}</p>
    <p v-for="warning in warnings" :key="String(warning)" class="row caution">
      <TriangleAlert aria-hidden="true" />{{ warning }}
    </p>
    <p v-if="failure?.loss" class="problem" role="alert">
      {{ LOSSES[failure.loss] }} It has not been replaced.
    </p>

    <template #actions>
      <button type="button" @click="emit('close')">Cancel</button>
      <button v-if="failure?.loss" type="button" :disabled="!canPack" @click="pack(true)">
        Replace it anyway
      </button>
      <button class="primary" :disabled="!canPack || failure?.loss !== undefined">Write the ZIP</button>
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
</style>
