import { useEventListener } from '@vueuse/core';
import { watchEffect } from 'vue';
import { api } from '../api/api';
import { disconnection, isDesktop, webHost } from '../api/connection';
import { storageTrouble } from '../api/web-host';
import { useProjectStore } from '../stores/project';

/** Keeps the user aware of unsaved text, and of changes by other programs. */
export function useWorkGuard(): void {
  const project = useProjectStore();
  watchEffect(() => (document.title = `${project.title}${project.unsaved ? ' (unsaved)' : ''} – Beta Lab`));
  useEventListener('focus', () => api.workspace.refresh());
  // On the desktop, main asks. The web edition stores each keystroke, unless it is in trouble.
  useEventListener('beforeunload', (event) => {
    const isAtRisk = webHost ? storageTrouble.value !== undefined : !isDesktop && project.unsaved;
    if (isAtRisk && !disconnection.value) event.preventDefault();
  });
}
