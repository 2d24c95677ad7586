import { computed } from 'vue';
import type { Pane } from '../../../pane-kit/pane';

const modules = import.meta.glob<Pane | (() => Pane[])>('../../../{panes,maze}/*/pane.ts', {
  eager: true,
  import: 'default',
});

export const panes = computed(() =>
  Object.values(modules)
    .flatMap((declared) => (typeof declared === 'function' ? declared() : declared))
    .sort((a, b) => a.order - b.order),
);

export function paneById(id: string): Pane | undefined {
  return panes.value.find((pane) => pane.id === id);
}

export const fitsProgram = (pane: Pane): boolean => pane.fits?.() ?? true;

/** Whether it has a tab without being asked for. */
export const isUsual = (pane: Pane): boolean => !pane.onRequest && fitsProgram(pane);
