<!-- Settles who a team is. -->
<script setup lang="ts">
import { reactive } from 'vue';
import type { Grade } from '../../../src-main/protocol/classroom';
import { ModalDialog } from '../../ui/dialogs';

const { grade } = defineProps<{ grade: Grade }>();
const emit = defineEmits<{ close: [students?: Grade['students']] }>();

const students = reactive([...grade.students, { id: '', name: '' }].map((student) => ({ ...student })));

function submit(): void {
  const trimmed = students.map(({ id, name }) => ({ id: id.trim(), name: name.trim() }));
  emit(
    'close',
    trimmed.filter(({ id }) => id !== ''),
  );
}
</script>

<template>
  <ModalDialog title="Who are the students?" width="32rem" @close="emit('close')" @submit="submit">
    <p class="muted">{{ grade.file }}</p>
    <p>
      Give each a student number, or whatever the course platform knows them by, such as an address. Uploads
      with the same students become one team. Clear every number to go by the upload's name again.
    </p>
    <div v-for="(student, index) in students" :key="index" class="row">
      <input
        v-model="student.id"
        :aria-label="`Student ${index + 1}`"
        placeholder="Number"
        maxlength="200"
        :required="student.name !== '' && students.some(({ id }) => id)"
      />
      <input
        v-model="student.name"
        class="spacer"
        :aria-label="`Name ${index + 1}`"
        placeholder="Name"
        maxlength="200"
      />
    </div>
    <template #actions>
      <button type="button" @click="students.push({ id: '', name: '' })">Add a student</button>
      <span class="spacer" />
      <button class="primary">Save</button>
      <button type="button" @click="emit('close')">Cancel</button>
    </template>
  </ModalDialog>
</template>
