import { useEventListener } from '@vueuse/core';
import { watch, watchEffect } from 'vue';
import { api } from '../api/api';
import { disconnection, isDesktop } from '../api/connection';
import { settleConflicts } from '../stores/saving';
import { useProjectStore } from '../stores/project';

/** Keeps the user aware of unsaved text, and of changes by other programs. */
export function useWorkGuard(): void {
  const project = useProjectStore();
  watchEffect(() => (document.title = `${project.title}${project.unsaved ? ' (unsaved)' : ''} – Beta Lab`));
  watch(
    () => `${project.id}: ${project.files.filter(({ conflict }) => conflict).map(({ name }) => name)}`,
    settleConflicts,
    { immediate: true },
  );
  useEventListener('focus', () => api.workspace.refresh());
  // On the desktop, main asks.
  useEventListener('beforeunload', (event) => {
    if (!isDesktop && project.unsaved && !disconnection.value) event.preventDefault();
  });
}
