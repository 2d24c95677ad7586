import { useEventListener } from '@vueuse/core';
import { watchEffect } from 'vue';
import { api } from '../api/api';
import { disconnection, isDesktop } from '../api/connection';
import { useProjectStore } from '../stores/project';

/** Keeps the user aware of unsaved text, and of changes by other programs. */
export function useWorkGuard(): void {
  const project = useProjectStore();
  watchEffect(() => (document.title = `${project.title}${project.unsaved ? ' (unsaved)' : ''} – Beta Lab`));
  useEventListener('focus', () => api.workspace.refresh());
  // On the desktop, main asks.
  useEventListener('beforeunload', (event) => {
    if (!isDesktop && project.unsaved && !disconnection.value) event.preventDefault();
  });
}
