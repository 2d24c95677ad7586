<!-- Asks what a view shows, and stays open until the program can give that. -->
<script setup lang="ts">
import { computed, reactive, ref, shallowRef, useId, watch } from 'vue';
import type { DataViewDeclaration } from '../../../src-main/data-views/declaration';
import { api, refusalIn } from '../../api/api';
import ChoiceSwitch from '../../pane-kit/ChoiceSwitch.vue';
import LabelOptions from '../../pane-kit/LabelOptions.vue';
import { useMachineStore } from '../../stores/machine';
import { ModalDialog } from '../../ui/dialogs';
import {
  declarationOf,
  FORM_FIELDS,
  formOf,
  KIND_TITLES,
  type FormField,
  type FormProblem,
  type ViewKind,
} from './form';

const { view, isNew } = defineProps<{
  view: Pick<DataViewDeclaration, 'id' | 'kind' | 'at' | 'title'>;
  isNew: boolean;
}>();
const emit = defineEmits<{ close: [view?: DataViewDeclaration] }>();
const machine = useMachineStore();
const id = useId();

const kind = ref(view.kind);
const title = ref(view.title ?? (isNew ? '' : view.id));
const forms = reactive(
  Object.fromEntries(Object.keys(KIND_TITLES).map((each) => [each, formOf(each as ViewKind, view)])),
);
const form = computed(() => forms[kind.value]);
const problem = shallowRef<FormProblem>();
watch(kind, (next, last) => (forms[next].at = forms[last].at));
watch([forms, kind], () => (problem.value = undefined));

/** An assignment may have declared a value that the list does not offer. */
function optionsOf({ name, options = [] }: FormField): NonNullable<FormField['options']> {
  const given = formOf(kind.value, view)[name];
  return options.some(([value]) => value === given)
    ? options
    : [...options, [given, 'as the assignment says']];
}

/** Unchanged ones are not tried, as they may use names that exist only while a test is replayed. */
async function unreadableExpression(): Promise<FormProblem | undefined> {
  const former = isNew ? {} : formOf(kind.value, view);
  for (const { name, isExpression } of machine.isLoaded ? FORM_FIELDS[kind.value] : []) {
    const expression = String(form.value[name]).trim();
    try {
      if (isExpression && expression && expression !== former[name]) await api.debug.evaluate({ expression });
    } catch (error) {
      return { name, message: refusalIn(error) };
    }
  }
  return undefined;
}

async function submit(): Promise<void> {
  const declared = declarationOf(view.id, kind.value, title.value, form.value);
  problem.value = 'message' in declared ? declared : await unreadableExpression();
  if (problem.value) document.getElementById(`${id}-${problem.value.name}`)?.focus();
  else if ('kind' in declared) emit('close', declared);
}
</script>

<template>
  <ModalDialog
    :title="isNew ? 'Add a view of data' : 'Edit the view'"
    width="30rem"
    @close="emit('close')"
    @submit="submit"
  >
    <ChoiceSwitch v-model="kind" label="Kind of view" :titles="KIND_TITLES" />
    <div class="fields">
      <template v-for="field in FORM_FIELDS[kind]" :key="field.name">
        <label :for="`${id}-${field.name}`">{{ field.label }}</label>
        <select v-if="field.options" :id="`${id}-${field.name}`" v-model="form[field.name]">
          <option v-for="[value, text] in optionsOf(field)" :key="text" :value>{{ text }}</option>
        </select>
        <input
          v-else
          :id="`${id}-${field.name}`"
          v-model="form[field.name]"
          class="mono"
          :list="field.isExpression ? `${id}-labels` : undefined"
          :placeholder="field.hint"
          :autofocus="field.name === 'at'"
          :aria-invalid="problem?.name === field.name"
          maxlength="200"
          autocomplete="off"
          spellcheck="false"
        />
        <p v-if="problem?.name === field.name" class="problem" role="alert">{{ problem.message }}</p>
      </template>
      <label :for="`${id}-title`">Title</label>
      <input :id="`${id}-title`" v-model="title" maxlength="40" placeholder="Optional" />
    </div>
    <LabelOptions :id="`${id}-labels`" />
    <p class="muted">
      Use numbers, labels, registers, and <code>[address]</code> for the word there. The view follows them as
      the program runs.
    </p>
    <template #actions>
      <button class="primary">{{ isNew ? 'Add' : 'Change' }}</button>
      <button type="button" @click="emit('close')">Cancel</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.fields {
  grid-template-columns: 10.5rem minmax(0, 1fr);

  gap: var(--space-2);
  margin-block: var(--space-1);
}

.problem {
  grid-column: 2;
}
</style>
