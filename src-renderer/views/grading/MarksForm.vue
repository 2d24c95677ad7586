<!-- What a person gives a team. It is saved as it is typed, and Enter leads from field to field. -->
<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { onBeforeUnmount, onMounted, reactive, shallowRef, useTemplateRef, watch } from 'vue';
import { describeMark } from '../../../src-main/classroom/wording';
import type { ClassResults, Grade } from '../../../src-main/protocol/classroom';
import { useClassStore } from './class-store';

type MarkChange = Parameters<ReturnType<typeof useClassStore>['setMarks']>[1];

const PAUSE_MILLISECONDS = 250;

const { grade, assignment } = defineProps<{ grade: Grade; assignment: ClassResults['assignment'] }>();
const store = useClassStore();
const form = useTemplateRef('form');
const { file } = grade;

const typed = reactive({
  criteria: grade.mark.criteria.map(({ points }) => String(points ?? '')),
  override: String(grade.mark.override ?? ''),
  comment: grade.mark.comment,
});

let unsaved: MarkChange | undefined;
let timer: number | undefined;
const problem = shallowRef('');
let isShown = true;

function change(next: MarkChange): void {
  unsaved = { ...unsaved, ...next, criteria: { ...unsaved?.criteria, ...next.criteria } };
  clearTimeout(timer);
  timer = window.setTimeout(save, PAUSE_MILLISECONDS);
}

async function save(): Promise<void> {
  const sent = unsaved;
  unsaved = undefined;
  if (!sent) return;
  try {
    await store.setMarks(file, sent);
    problem.value = '';
  } catch (error) {
    if (!isShown)
      throw new Error(`The marks of ${file} were not saved. ${(error as Error).message}`, { cause: error });
    // It goes out again with the next change.
    const later = unsaved as MarkChange | undefined;
    unsaved = { ...sent, ...later, criteria: { ...sent.criteria, ...later?.criteria } };
    problem.value = (error as Error).message;
  }
}

/** Takes a decimal comma too. What is out of range is not saved, and keeps the form from being left by key. */
function enterPoints({ target }: Event, most: number, changeOf: (points: number | null) => MarkChange): void {
  const input = target as HTMLInputElement;
  const text = input.value.trim().replace(',', '.');
  const isValid = text === '' || (/^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) <= most);
  input.setCustomValidity(isValid ? '' : `Type a number from 0 to ${most}.`);
  input.ariaInvalid = String(!isValid);
  // What was saved on the way to a wrong number, such as the 3 of 35, was never meant.
  change(changeOf(isValid && text !== '' ? Number(text) : null));
}

function waive(kind: string, isWaived: boolean): void {
  const others = grade.mark.penalties.flatMap((penalty) =>
    penalty.isWaived && penalty.kind !== kind ? penalty.kind : [],
  );
  change({ waived: isWaived ? [...others, kind] : others });
  void save();
}

const fields = (): HTMLInputElement[] => [
  ...(form.value?.querySelectorAll<HTMLInputElement>('[data-in-turn]') ?? []),
];

function onEnter({ target }: KeyboardEvent): void {
  if (!form.value?.reportValidity()) return;
  const all = fields();
  enter(all[all.indexOf(target as HTMLInputElement) + 1] ?? all[all.length - 1]);
}

function enter(field: HTMLInputElement): void {
  field.focus();
  if (field instanceof HTMLInputElement) field.select();
}

const focusIfMarking = (): unknown => store.mode === 'marking' && enter(fields()[0]);
onMounted(focusIfMarking);
watch(() => store.mode, focusIfMarking, { flush: 'post' });
useEventListener('beforeunload', save);
onBeforeUnmount(() => {
  isShown = false;
  void save();
});
</script>

<template>
  <form id="marks-form" ref="form" class="card column" aria-label="Marks" @submit.prevent @focusout="save">
    <div class="row">
      <output class="total" aria-label="Mark">{{ describeMark(grade.mark) }}</output>
      <span
        v-if="grade.mark.isProvisional && grade.mark.points !== null"
        class="badge warning"
        title="Criteria that are not marked are left out of it"
        >Provisional</span
      >
      <span class="spacer" />
      <span v-if="grade.points !== null" class="muted"
        >Tests: {{ grade.points }} / {{ grade.maxPoints }}</span
      >
    </div>

    <p v-if="grade.mark.isResubmitted" class="row caution" role="status">
      <span class="spacer"
        >Resubmitted since it was marked. These marks count again once you keep or change them.</span
      >
      <button type="button" class="small" @click="store.setMarks(file, {})">Keep them</button>
    </p>

    <label
      v-for="({ name, points, description }, index) in assignment.criteria"
      :key="name"
      class="row"
      :title="description"
    >
      <span class="spacer"
        >{{ name }} <span class="muted hint">{{ description }}</span></span
      >
      <input
        v-model="typed.criteria[index]"
        :aria-label="name"
        inputmode="decimal"
        data-in-turn
        @input="enterPoints($event, points, (value) => ({ criteria: { [name]: value } }))"
        @keydown.enter.exact.prevent="onEnter"
      />
      <span class="most muted">/ {{ points }}</span>
    </label>

    <label v-for="{ kind, points, reason, isWaived } in grade.mark.penalties" :key="kind" class="row">
      <input type="checkbox" :checked="!isWaived" @change="waive(kind, !isWaived)" />
      <span class="spacer">{{ reason }}</span>
      <span>−{{ points }}</span>
    </label>

    <textarea
      v-model="typed.comment"
      rows="2"
      maxlength="20000"
      aria-label="Comment"
      placeholder="A comment for the team"
      data-in-turn
      @input="change({ comment: typed.comment })"
    />

    <label class="row">
      <span class="spacer">Override the mark</span>
      <input
        v-model="typed.override"
        aria-label="Override the mark"
        inputmode="decimal"
        @input="enterPoints($event, assignment.maxPoints, (override) => ({ override }))"
        @keydown.enter.exact.prevent="save"
      />
      <span class="most muted">/ {{ assignment.maxPoints }}</span>
    </label>
    <p v-if="problem" class="problem" role="alert">Not saved. {{ problem }}</p>
  </form>
</template>

<style scoped>
.total {
  font-size: var(--text-xl);
  font-weight: 600;
}

input[inputmode] {
  flex: none;
  width: 3.5rem;
  text-align: right;
}

.most {
  flex: none;
  width: 2rem;
  white-space: nowrap;
}

.hint {
  display: block;
  font-size: var(--text-sm);
}

textarea {
  resize: vertical;
}
</style>
